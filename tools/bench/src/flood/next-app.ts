import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { SECRET } from './apps.ts'

const OPTIONS = `{ secret: '${SECRET}', onOutcome() {} }`

const FILES = {
  'next.config.mjs': 'export default { agentRules: false, experimental: { agentUpgrade: false } }',
  'app/hook/route.js': `
    import { openEmailWebhook } from '@openemail-webhooks/next'
    export const POST = openEmailWebhook(${OPTIONS}, () => new Response(null, { status: 204 }))`,
  'pages/api/hook.js': `
    import { openEmailWebhook } from '@openemail-webhooks/next/pages'
    export const config = { api: { bodyParser: false } }
    export default openEmailWebhook(${OPTIONS}, (event, req, res) => { res.status(204).end() })`,
}

export const NEXT_FOLDER: string = join(import.meta.dirname, '../../.cache/flood-next')

export function buildNextApp(): void {
  for (const [file, code] of Object.entries(FILES)) {
    mkdirSync(dirname(join(NEXT_FOLDER, file)), { recursive: true })
    writeFileSync(join(NEXT_FOLDER, file), code)
  }
  const next = createRequire(import.meta.url).resolve('next/dist/bin/next')
  execFileSync(process.execPath, [next, 'build', NEXT_FOLDER], {
    env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
  })
}
