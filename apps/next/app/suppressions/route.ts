import { database } from '@/lib/database'
import { listSuppressions } from '@/lib/suppressions'

export function GET() {
  return Response.json(listSuppressions(database()))
}
