import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { hasRedis } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { ownServer } from './helpers.ts'

const WORK_THEN_CLOSE = `
  const receiver = createReceiver({
    name: 'billing',
    store: memoryStore(),
    queue: bullmqQueue({ connection: { url: process.argv[1] } }),
    on: { '*': (event) => console.log(event.id) },
  })
  receiver.backfill([{ id: 'evt_1', type: 'email.sent' }])
    .then(() => receiver.drain({ budgetMs: 30000 }))
    .then(() => receiver.close())`

const IMPORTS = {
  module: `
    import { createReceiver, memoryStore } from '@openemail-webhooks/core'
    import { bullmqQueue } from '@openemail-webhooks/redis/queue'`,
  commonjs: `
    const { createReceiver, memoryStore } = require('@openemail-webhooks/core')
    const { bullmqQueue } = require('@openemail-webhooks/redis/queue')`,
}

describe.skipIf(!hasRedis())('the built package', () => {
  test.each(Object.entries(IMPORTS))(
    'as %s, lets the process end after close',
    async (type, head) => {
      const { url } = await ownServer()
      const output = await promisify(execFile)(
        process.execPath,
        [`--input-type=${type}`, '-e', head + WORK_THEN_CLOSE, url],
        { cwd: fileURLToPath(new URL('..', import.meta.url)), timeout: 50_000 },
      )
      expect(output).toEqual({ stdout: 'evt_1\n', stderr: '' })
    },
  )
})
