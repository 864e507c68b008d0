import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { compare, type Measure } from '../compare.ts'
import { start } from '../contender.ts'
import { HEADER, KiB, SECRET, signedRequest } from '../events.ts'
import { answeredPerSecond, round } from '../race.ts'
import { CACHE } from '../scratch.ts'
import { runNode } from './start-up.ts'

const COUNT = 'globalThis.handled++'
const RAW = 'export const config = { api: { bodyParser: false } }'

const FILES = {
  'next.config.mjs': 'export default { agentRules: false, experimental: { agentUpgrade: false } }',
  'app/ours/route.js': `
    import { openEmailWebhook } from '@openemail-webhooks/next'
    export const POST = openEmailWebhook({ secret: '${SECRET}' }, () => (${COUNT}, new Response(null, { status: 204 })))`,
  'app/peer/route.js': `
    import Stripe from 'stripe'
    export async function POST(request) {
      Stripe.webhooks.constructEvent(await request.text(), request.headers.get('${HEADER}'), '${SECRET}')
      return ${COUNT}, new Response(null, { status: 204 })
    }`,
  'pages/api/ours.js': `
    import { openEmailWebhook } from '@openemail-webhooks/next/pages'
    ${RAW}
    export default openEmailWebhook({ secret: '${SECRET}' }, (event, req, res) => { ${COUNT}; res.status(204).end() })`,
  'pages/api/peer.js': `
    import getRawBody from 'raw-body'
    import Stripe from 'stripe'
    ${RAW}
    export default async function handler(req, res) {
      Stripe.webhooks.constructEvent(await getRawBody(req, { limit: '5mb' }), req.headers['${HEADER}'], '${SECRET}')
      ${COUNT}; res.status(204).end()
    }`,
}

export const next: Measure = async function* () {
  const folder = join(CACHE, 'next')
  for (const [file, code] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), code)
  }
  process.env.NEXT_TELEMETRY_DISABLED = '1'
  runNode(createRequire(import.meta.url).resolve('next/dist/bin/next'), 'build', folder)

  const server = await start('next.built', folder)
  for (const [router, base] of [
    ['App Router', ''],
    ['Pages Router', '/api'],
  ]) {
    for (const bytes of [KiB, 10 * KiB]) {
      const side = (path: string) => async (): Promise<number> =>
        answeredPerSecond(
          await round(server, {
            count: 2000,
            request: () => signedRequest(bytes, {}, base + path),
          }),
        )
      const label = {
        name: `Guard, Next.js ${router}, ${bytes / KiB} KiB`,
        beside: "Stripe's verifier",
        unit: 'requests/s',
        target: bytes === KiB ? 1.2 : 1,
      }
      yield compare(label, side('/ours'), side('/peer'))
    }
  }
  await server.stop()
}
