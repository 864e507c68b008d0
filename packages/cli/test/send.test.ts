import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { memoryStore, verifyWebhookSignature } from '@openemail-webhooks/core'
import { github, hmacScheme } from '@openemail-webhooks/core/schemes'
import { openEmailWebhook } from '@openemail-webhooks/node'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { cli, folderWith, listen, recorder, secret } from './helpers.ts'

const verified = ({ body, headers }, scheme) =>
  verifyWebhookSignature({ payload: body, headers, secret, scheme })

describe.concurrent('send', () => {
  test('sends one signed event, and prints its status and time', async () => {
    const { url, requests } = await recorder()
    const args = ['send', url, '--type', 'email.bounced', '--id', 'evt_1', '--data', '-']
    const { code, out } = await cli(args, { input: '\ufeff{ "to": "zoë" }\r\n' })
    expect(out).toMatch(/^email.bounced evt_1\n204 in \d+ ms\n$/)
    expect(code).toBe(0)
    expect(await verified(requests[0])).toMatchObject({
      id: 'evt_1',
      type: 'email.bounced',
      data: { to: 'zoë' },
    })
  })

  test.each(['--body', '--data'])('sends a whole event byte for byte with %s', async (option) => {
    const { url, requests } = await recorder()
    const event = '{ "id": "e", "type": "t", "data": { "n": 12345678901234567890 } }\r\n'
    await cli(['send', url, option, 'event.json'], { files: { 'event.json': event } })
    expect(`${requests[0].body}`).toBe(event)
    expect((await verified(requests[0])).id).toBe('e')
  })

  test('puts the type where the sender does', async () => {
    const { url, requests } = await recorder()
    await cli(['send', url, '--scheme', 'GitHub', '--type', 'issues.opened'])
    expect(requests[0].headers['x-github-event']).toBe('issues')
    expect(await verified(requests[0], github)).toEqual({ action: 'opened' })
  })

  const house = { signatureHeader: 'X-Signatur', timestampHeader: 'X-Zeit', type: 'typ' }
  const schemes = new URL('../../core/dist/schemes.mjs', import.meta.url)
  test.each([
    ['house.json', JSON.stringify(house)],
    [
      'house.mjs',
      `import { hmacScheme } from '${schemes}'\nexport default hmacScheme(${JSON.stringify(house)})`,
    ],
  ])('takes a house style from %s', async (name, content) => {
    const { url, requests } = await recorder()
    await cli(['send', url, '--scheme', name, '--type', 'bezahlt'], { files: { [name]: content } })
    expect((await verified(requests[0], hmacScheme(house))).typ).toBe('bezahlt')
  })

  test('counts 503 as right for a copy while another is handled', async () => {
    let runs = 0
    const on = { '*': () => sleep(300, runs++) }
    const url = await listen(
      openEmailWebhook({ secret, name: 'a', store: memoryStore(), on, onOutcome() {} }),
    )
    const { code, json } = await cli(['send', url, '--copies', '10', '--json'])
    expect([code, runs, json.answers.length]).toEqual([0, 1, 10])
  })

  test.each([
    ['a redirect', '/webhooks/auth', '/webhooks/auth/'],
    ['a redirect', '/webhooks', '/processor/webhooks'],
    ['a login wall', '/webhooks/auth', '/sso?next=/webhooks/auth'],
  ])('reports %s from %s to %s', async (fault, path, location) => {
    const url = await listen((_req, res) => res.writeHead(308, { location }).end())
    expect((await cli(['send', url + path, '--json'])).json.fault).toBe(fault)
  })

  const html = { 'content-type': 'text/html' }
  test.each([
    ['a redirect', 308, { location: '/webhooks/' }, ''],
    ['a login wall', 307, { location: '/login?next=/webhooks' }, ''],
    ['a login wall', 401, { 'www-authenticate': 'Basic' }, ''],
    ['a login wall', 200, html, '<form><input type="password"></form>'],
    ['refused', 401, {}, ''],
    ['a rate limit', 429, {}, ''],
    ['no such route', 404, html, '<p>Cannot POST</p>'],
    ['a server error', 500, {}, `\x1b[2J${secret}`],
  ])('reports %s on %i', async (fault, status, headers, body) => {
    let requests = 0
    const url = await listen((_req, res) => {
      requests++
      res.writeHead(status, headers).end(body)
    })
    const { code, out } = await cli(['send', url])
    expect(out).toContain(`Failed: ${fault}.`)
    expect([code, requests]).toEqual([1, 1])
  })
})

describe.skipIf(!available(findProgram('curl'), 'curl', 'install curl'))('send --curl', () => {
  const text = "it's $(touch x) `touch x` \\n %s ! é"
  test.concurrent.each([
    ['--data', JSON.stringify({ text })],
    ['--data', JSON.stringify({ text: `${text}\u202e\u009b` })],
    ['--body', Buffer.from(`{\r\n"id": "a'b", "data": ${JSON.stringify({ text })}}\n\n`, 'latin1')],
  ])('prints a line that a shell runs to the same effect (%s, %#)', async (option, input) => {
    const { url, requests } = await recorder()
    const { out } = await cli(['send', `${url}/a'b?c[]=$HOME&d`, option, '-', '--curl'], { input })
    expect(requests).toHaveLength(0)
    await promisify(execFile)('sh', ['-c', out], {
      cwd: folderWith(),
      env: { PATH: process.env.PATH },
    })
    expect(requests.map((request) => request.url)).toEqual(["/a'b?c[]=$HOME&d"])
    expect((await verified(requests[0])).data.text).toContain(text.slice(0, -1))
  })

  test('prints a line that runs with a body too long for one argument', async () => {
    const { url, requests } = await recorder()
    const data = { text: 'x'.repeat(450_000) }
    const { out } = await cli(['send', url, '--data', '-', '--curl'], {
      input: JSON.stringify(data),
    })
    await promisify(execFile)('sh', ['line.sh'], {
      cwd: folderWith({ 'line.sh': out }),
      env: { PATH: process.env.PATH },
    })
    expect((await verified(requests[0])).data).toEqual(data)
  })
})
