import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { afterAll } from 'vitest'

export const secret = 'whsec_Y2xpIHRlc3Qgc2VjcmV0IDEyMzQ1Njc4'
export const bin = join(import.meta.dirname, '../dist/bin.mjs')

const scratch = mkdtempSync(join(tmpdir(), 'webhooks-cli-'))
const servers = []

afterAll(() => {
  for (const server of servers) server.close().closeAllConnections()
  rmSync(scratch, { recursive: true })
})

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, 'run-'))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return folder
}

/** Runs the built command in a new folder. No run may print the secret or a control character. */
export async function cli(args, { env = {}, files = {}, input = '', command = bin } = {}) {
  const child = spawn(process.execPath, [command, ...args], {
    cwd: folderWith(files),
    env: { OPENEMAIL_WEBHOOK_SECRET: secret, ...env },
  })
  child.stdin.on('error', () => {}).end(input)
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  const all = out + err
  if (all.includes(secret.slice(6))) throw new Error(`The secret was printed:\n${all}`)
  if (/[\p{Cc}\u202e]/u.test(all.replaceAll('\n', '')))
    throw new Error(`A control character was printed: ${JSON.stringify(all)}`)
  return { code, out, err, all, json: args.includes('--json') && out ? JSON.parse(out) : undefined }
}

/** Resolves to the origin of a server on loopback. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  servers.push(server)
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** A server that keeps what it gets, and answers 204. */
export async function recorder() {
  const requests = []
  const url = await listen(async (req, res) => {
    requests.push({ url: req.url, headers: req.headers, body: await buffer(req) })
    res.writeHead(204).end()
  })
  return { url, requests }
}
