import { randomUUID } from 'node:crypto'
import { keyOf } from '@openemail-webhooks/core/backend'
import { hasRedis } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { redisStore } from '../src/index.ts'
import version1 from './fixtures/version-1.json'
import { connect, newKey, ownServer } from './helpers.ts'

describe.skipIf(!hasRedis())("the store's format", () => {
  test('version 1 records are read', async () => {
    const client = connect((await ownServer()).url)
    for (const [command, ...args] of version1.store) await client.call(command, ...args)
    const claim = async (id) =>
      redisStore(client).claim(await keyOf('billing:eu', 'acme', id), randomUUID(), 1000)
    expect(await claim('evt_handled')).toBe('handled')
    expect(await claim('evt_claimed')).toBe('busy')
    expect(await claim('evt_lapsed')).toBe('claimed')
  })

  test('a newer record is refused and left as it is', async () => {
    const client = connect((await ownServer()).url)
    const [key, token] = [newKey(), randomUUID()]
    const record = `2 claimed ${token} 0`
    await client.set(`webhooks:v1:${key}`, record)
    for (const action of ['claim', 'extend', 'complete', 'release']) {
      await expect(redisStore(client)[action](key, token, 1000)).rejects.toMatchObject({
        code: 'format_too_new',
        message: expect.stringContaining('version 2'),
      })
    }
    expect(await client.get(`webhooks:v1:${key}`)).toBe(record)
    expect(await client.pttl(`webhooks:v1:${key}`)).toBe(-1)
  })
})
