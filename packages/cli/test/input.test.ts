import { memoryStore } from '@openemail-webhooks/core'
import { extendScheme, hmacScheme, standardWebhooks } from '@openemail-webhooks/core/schemes'
import { openEmailWebhook } from '@openemail-webhooks/node'
import { describe, expect, test } from 'vitest'
import { cli, listen, recorder, secret } from './helpers.ts'

async function receiving(scheme, options) {
  const runs = []
  const on = { '*': (_, { id, type }) => runs.push({ id, type }) }
  const all = { scheme, secret, name: 'n', store: memoryStore(), on, onOutcome() {}, ...options }
  return { runs, url: await listen(openEmailWebhook(all)) }
}

describe.concurrent('a # in .env', () => {
  const withLine = (line) => ({
    env: { OPENEMAIL_WEBHOOK_SECRET: '' },
    files: { '.env': `# a#b\nOPENEMAIL_WEBHOOK_SECRET=${line}\n` },
  })

  test.each([
    ['send', `${secret}#rest`],
    ['send', `#${secret}`],
    ['check', `${secret}#rest`],
  ])('%s refuses a secret that it cuts short (%#)', async (command, line) => {
    const { url, requests } = await recorder()
    const { code, err } = await cli([command, url], withLine(line))
    expect(err).toContain('is cut short by a # in .env')
    expect([code, requests]).toEqual([2, []])
  })

  test.each([
    ["'abc#def'", 'abc#def'],
    ['"abc#def"#note', 'abc#def'],
    ['abc # note#1', 'abc'],
  ])('%s is read as %s', async (line, meant) => {
    const { url } = await receiving(undefined, { secret: meant })
    expect((await cli(['send', url], withLine(line))).code).toBe(0)
  })
})

describe.concurrent('scheme files', () => {
  const run = (command, url, json, ...args) =>
    cli([command, url, '--scheme', 's.json', '--json', ...args], {
      files: { 's.json': JSON.stringify(json) },
    })

  test('one can extend a built-in scheme', async () => {
    const traits = { type: 'meta.kind', successStatus: 200 }
    const { url, runs } = await receiving(extendScheme(standardWebhooks, traits))
    const file = { extends: 'standard-webhooks', ...traits }
    const { json } = await run('send', url, file, '--type', 'order.paid')
    expect(runs).toEqual([{ id: json.id, type: 'order.paid' }])
    expect((await run('check', url, file)).json.faults).toEqual([])
  })

  test('a 2xx that the sender would not count is a fault', async () => {
    const { url } = await receiving()
    const file = { extends: 'openEmail', successStatus: 200 }
    const fault = 'the wrong status for a success'
    expect((await run('send', url, file)).json.fault).toBe(fault)
    expect((await run('check', url, file)).json.faults).toEqual([fault])
  })

  test.each([
    [{ signatureHeader: 'X', timestampheader: 'T' }, 'timestampheader'],
    [{ extends: 'svix' }, 'standardWebhooks'],
  ])('%j is refused', async (file, named) => {
    const { code, all } = await run('send', (await recorder()).url, file)
    expect(all).toContain(named)
    expect(code).toBe(2)
  })

  test("a module's id and type may be functions", async () => {
    const options = {
      signatureHeader: 'X-Signature',
      id: (event) => `${event.meta.shop}:${event.meta.nr}`,
      type: (event) => `${event.resource}.${event.action}`,
    }
    const schemes = new URL('../../core/dist/schemes.mjs', import.meta.url)
    const files = {
      's.mjs': `import { hmacScheme } from '${schemes}'
        export default hmacScheme({ signatureHeader: 'X-Signature', id: ${options.id}, type: ${options.type} })`,
      body: '{"meta":{"shop":"a","nr":1},"resource":"order","action":"paid"}',
    }
    const { url, runs } = await receiving(hmacScheme(options))
    const { json } = await cli(['send', url, '--scheme', 's.mjs', '--json'], { files })
    await cli(['send', url, '--scheme', 's.mjs', '--body', 'body'], { files })
    expect(runs).toEqual([
      { id: json.id, type: 'test.ping' },
      { id: 'a:1', type: 'order.paid' },
    ])
    expect((await cli(['check', url, '--scheme', 's.mjs'], { files })).code).toBe(0)
  })
})
