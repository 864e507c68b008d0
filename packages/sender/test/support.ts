import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { standardWebhooks } from '@openemail-webhooks/core/schemes'
import { createSender } from '@openemail-webhooks/sender'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { onTestFinished, vi } from 'vitest'

export const secretOf = (text) => `whsec_${Buffer.from(text.padEnd(24, '.')).toString('base64')}`
export const secret = secretOf('first')
export const event = { id: 'evt_1', type: 'invoice.paid', data: { note: 'naïve 🙂' } }

export const until = (check) => vi.waitFor(check, { timeout: 45_000, interval: 10 })

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'sender-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const hasOpenssl = () => available(findProgram('openssl'), 'openssl', 'apt install openssl')

/** A self-signed certificate for hooks.test. */
export function certificate() {
  const folder = scratch()
  const command =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout key.pem -out cert.pem -subj /CN=hooks.test -addext subjectAltName=DNS:hooks.test'
  execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' })
  const read = (file) => readFileSync(join(folder, file), 'utf8')
  return { key: read('key.pem'), cert: read('cert.pem') }
}

/** A server on loopback that records what it gets. */
export async function listen(answer = (res) => res.writeHead(204).end(), tls = undefined) {
  const site = { requests: [], sockets: [], port: 0, url: '' }
  const server = tls ? https.createServer(tls) : http.createServer()
  server.on('connection', (socket) => site.sockets.push(socket))
  server.on('request', async (req, res) => {
    const request = { url: req.url, headers: req.headers, body: String(await buffer(req)) }
    site.requests.push(request)
    answer(res, request)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  site.port = server.address().port
  site.url = `${tls ? 'https' : 'http'}://hooks.test:${site.port}/in`
  return site
}

/** A sender for which every name leads to loopback, and that may call it. */
export function localSender(options = {}) {
  const sender = createSender({
    scheme: standardWebhooks,
    allow: ['127.0.0.1'],
    resolve: () => ['127.0.0.1'],
    timeoutMs: 30_000,
    ...options,
  })
  onTestFinished(() => sender.close())
  return sender
}

/** A sender whose dialler records where it was sent, and connects nowhere. */
export function drySender(options = {}) {
  const dialled = []
  const sender = localSender({
    allow: undefined,
    ...options,
    dial(target) {
      dialled.push(target)
      throw new Error('not dialled')
    },
  })
  return { dialled, deliver: (url) => sender.deliver({ url, secret, event }) }
}
