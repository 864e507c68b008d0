import { copyFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { describe, expect, test } from 'vitest'
import { openDatabase, tempFile } from './files.ts'
import { receiverOn, startServer } from './receivers.ts'

async function backupWith(id) {
  const file = tempFile()
  await receiverOn(file).send(id)
  await sqliteStore(file).close()
  return file
}

const remove =
  (...suffixes) =>
  (file) => {
    for (const suffix of suffixes) rmSync(file + suffix)
  }
const restore = async (file) => renameSync(await backupWith('restored'), file)

describe.each([
  ['a path', (file) => file],
  ['an open database', openDatabase],
])('given %s', (_, open) => {
  test.each([
    ['the file is deleted', remove(''), []],
    ['the file and its log are deleted', remove('', '-wal', '-shm'), []],
    ['the log is deleted', remove('-wal'), ['before']],
    ["the log's index is deleted", remove('-shm'), ['before']],
    ['a backup is moved over the file', restore, ['restored']],
  ])('when %s, deliveries get 503, and the next process starts clean', async (_, harm, kept) => {
    const file = tempFile()
    const { send, lastFailure } = receiverOn(open(file))
    expect(await send('before')).toBe(204)
    await harm(file)
    expect([await send('after'), await send('before')]).toEqual([503, 503])
    expect(lastFailure().message).toMatch(/deleted or replaced.*Restart/)

    const next = await startServer(file)
    expect([await next.send('next'), await send('after')]).toEqual([204, 503])
    await next.kill()
    const copy = tempFile()
    for (const suffix of ['', '-wal']) copyFileSync(file + suffix, copy + suffix)
    expect(await receiverOn(copy).queued()).toEqual([...kept, 'next'])
  })

  test('a file that goes during the commit earns no 2xx', async () => {
    const file = tempFile()
    const source = open(file)
    let isWritten = false
    const step = async (_, ctx) => {
      await ctx.once('remove', () => rmSync(file))
      isWritten = true
    }
    const { send } = receiverOn(source, { queue: undefined, worker: undefined, on: { '*': step } })
    expect([await send('a'), isWritten]).toEqual([503, false])
  })
})

test('an open database that is replaced before its first delivery is noticed', async () => {
  const file = tempFile()
  const { send } = receiverOn(openDatabase(file))
  await restore(file)
  expect(await send('a')).toBe(503)
})

test('a link that is pointed elsewhere is noticed', async () => {
  const link = tempFile()
  symlinkSync(await backupWith('old'), link)
  const { send } = receiverOn(link)
  expect(await send('a')).toBe(204)
  rmSync(link)
  symlinkSync(await backupWith('new'), link)
  expect(await send('b')).toBe(503)
})

test('after store.close(), the new file is opened', async () => {
  const file = tempFile()
  const { send, queued } = receiverOn(file)
  await send('before')
  await restore(file)
  await sqliteStore(file).close()
  expect([await send('after'), await queued()]).toEqual([204, ['restored', 'after']])
})

test("a dead process's log is not applied to a restored file", async () => {
  const file = tempFile()
  const old = await startServer(file)
  await old.send('before')
  await old.kill()
  await restore(file)

  const { send, queued, lastFailure } = receiverOn(file)
  await expect(sqliteStore(file).names()).rejects.toThrow(/was replaced/)
  expect(await send('after')).toBe(503)
  expect(lastFailure().message).toContain(`delete ${file}-wal and ${file}-shm`)
  remove('-wal', '-shm')(file)
  expect([await send('after'), await queued()]).toEqual([204, ['restored', 'after']])
})

test('a process that has not yet noticed a deletion does no harm to the new file', async () => {
  const file = tempFile()
  const old = await startServer(file)
  await old.send('before')
  rmSync(file)
  const { send, queued } = receiverOn(file)
  expect([await send('a'), await old.send('b'), await send('c')]).toEqual([204, 503, 204])
  expect(await queued()).toEqual(['a', 'c'])
})
