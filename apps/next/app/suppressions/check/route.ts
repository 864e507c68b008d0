import { database } from '@/lib/database'
import { isSuppressed, toAddress } from '@/lib/suppressions'

export async function POST(request: Request) {
  const body = await request.json().catch(() => undefined)
  const address = toAddress(body?.address)
  if (!address) {
    return Response.json({ error: 'Send JSON with an email `address`.' }, { status: 400 })
  }
  return Response.json({ suppressed: isSuppressed(database(), address) })
}
