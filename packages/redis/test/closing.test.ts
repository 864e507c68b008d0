import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { hasRedis } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { ownServer } from './helpers.ts'

const IMPORTS = {
  module: `
    import { createReceiver, memoryStore } from '@openemail-webhooks/core'
    import { bullmqQueue } from '@openemail-webhooks/redis/queue'
    import { Redis } from 'ioredis'
    import { createClient } from 'redis'`,
  commonjs: `
    const { createReceiver, memoryStore } = require('@openemail-webhooks/core')
    const { bullmqQueue } = require('@openemail-webhooks/redis/queue')`,
}

/** Runs a program that drains one event and closes. It rejects if the process does not end. */
function workThenClose(type, url, connection = '{ url }', release = '') {
  const program = `${IMPORTS[type]}
    const url = process.argv[1]
    const connection = ${connection}
    const receiver = createReceiver({
      name: 'billing',
      store: { ...memoryStore(), isVolatile: false },
      queue: bullmqQueue({ connection }),
      on: { '*': (event) => console.log(event.id) },
    })
    receiver.backfill([{ id: 'evt_1', type: 'email.sent' }])
      .then(() => receiver.drain({ budgetMs: 8000 }))
      .then(() => receiver.close())
      .then(() => { ${release} })`
  return promisify(execFile)(process.execPath, [`--input-type=${type}`, '-e', program, url], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    timeout: 50_000,
  })
}

const CONNECTIONS = [
  ['options', '{ url }', ''],
  ['an ioredis client', 'new Redis(url)', 'connection.disconnect()'],
  ['a node-redis client', 'createClient({ url })', 'connection.isOpen && connection.destroy()'],
]

describe.skipIf(!hasRedis())('the built package lets the process end after close', () => {
  const RAN = { stdout: 'evt_1\n', stderr: '' }

  test('as CommonJS', async () => {
    expect(await workThenClose('commonjs', (await ownServer()).url)).toEqual(RAN)
  })

  test.each(CONNECTIONS)('on %s', async (_, connection, release) => {
    const { url } = await ownServer()
    expect(await workThenClose('module', url, connection, release)).toEqual(RAN)
  })

  test.each(['kill', 'freeze'])('after a %s of Redis, on any connection', async (outage) => {
    const server = await ownServer()
    await server[outage]()
    const runs = CONNECTIONS.map(([, ...code]) => workThenClose('module', server.url, ...code))
    for (const { stderr } of await Promise.all(runs)) expect(stderr).toContain('queue_unavailable')
  })
})
