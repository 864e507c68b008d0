// A power cut cannot be staged, so these tests stand between the package and the real system call.

import { execFileSync } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { fstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { beforeEach, expect, test, vi } from 'vitest'
import { openDatabase, tempFile } from './files.ts'

const disk = vi.hoisted(() => ({ isHeld: false, held: [], synced: [] }))

vi.mock('node:fs', async (original) => {
  const fs = await original()
  const fdatasyncSync = (descriptor) => {
    fs.fdatasyncSync(descriptor)
    const { ino, size } = fstatSync(descriptor)
    disk.synced.push({ ino, size })
  }
  function fdatasync(descriptor, done) {
    const finish = (error) => done(error ?? fdatasyncSync(descriptor))
    if (disk.isHeld) disk.held.push(finish)
    else finish()
  }
  return { ...fs, fdatasync, fdatasyncSync }
})

beforeEach(() => void Object.assign(disk, { isHeld: false, held: [], synced: [] }))

const newKey = () => randomBytes(32).toString('hex')
const newJob = () => ({
  key: newKey(),
  id: 'e',
  type: 't',
  tenant: undefined,
  body: Buffer.from('{}'),
})

/** Two writes at once, so that the sync goes to a thread. */
function addTwo(queue, job = newJob()) {
  const adding = Promise.all([queue.add(job), queue.add(job)])
  const seen = { adding, isAcknowledged: false }
  adding.then(
    () => Object.assign(seen, { isAcknowledged: true }),
    () => {},
  )
  return seen
}

async function nextSync() {
  await expect.poll(() => disk.held).toHaveLength(1)
  return disk.held.pop()
}

test.each([
  ['a path', (file) => file],
  ["the app's own database", openDatabase],
  [
    'a symbolic link',
    (file) => {
      const folder = tempFile()
      mkdirSync(folder)
      openDatabase(file).close()
      symlinkSync(file, join(folder, 'link.db'))
      return join(folder, 'link.db')
    },
  ],
])('on %s, an add, a step and a completion each end with the whole log synced', async (_, open) => {
  const file = tempFile()
  const source = open(file)
  const [store, key, token] = [sqliteStore(source), newKey(), randomUUID()]
  await store.claim(key, token, 60_000)
  expect(disk.synced).toEqual([])
  for (const write of [
    () => sqliteQueue(source).open('n').add(newJob()),
    () => store.step(key, token, newKey(), () => {}),
    () => store.complete(key, token, 60_000),
  ]) {
    await write()
    const { ino, size } = statSync(`${file}-wal`)
    expect(disk.synced.splice(0)).toEqual([{ ino, size }])
  }
})

test('a commit during a sync waits for the next one, even if it is a copy that wrote nothing', async () => {
  const file = tempFile()
  const [queue, job] = [sqliteQueue(file).open('n'), newJob()]
  disk.isHeld = true
  const first = addTwo(queue, job)
  const finishFirst = await nextSync()
  const [copy, late] = [addTwo(queue, job), await sleep(20).then(() => addTwo(queue))]
  expect(await sqliteStore(file).claim(newKey(), randomUUID(), 60_000)).toBe('claimed')
  const acknowledged = () => [first, copy, late].map(({ isAcknowledged }) => isAcknowledged)
  expect(acknowledged()).toEqual([false, false, false])

  finishFirst()
  const finishSecond = await nextSync()
  expect(acknowledged()).toEqual([true, false, false])
  finishSecond()
  await Promise.all([copy.adding, late.adding])
  expect(disk.synced).toHaveLength(2)
})

test('a copy is told that its event is handled only once the completion is synced', async () => {
  const [store, key, token] = [sqliteStore(tempFile()), newKey(), randomUUID()]
  await store.claim(key, token, 60_000)
  disk.isHeld = true
  const completing = store.complete(key, token, 60_000)
  const finish = await nextSync()
  const copy = store.claim(key, randomUUID(), 60_000)
  expect(await Promise.race([copy, sleep(50, 'waiting')])).toBe('waiting')
  disk.isHeld = false
  finish()
  expect([await completing, await copy]).toEqual([true, 'handled'])
})

test('a failed sync is refused, and the retry is acknowledged only from the database file', async () => {
  const file = tempFile()
  const [queue, job] = [sqliteQueue(file).open('n'), newJob()]
  disk.isHeld = true
  const { adding } = addTwo(queue, job)
  const finish = await nextSync()
  finish(new Error('EIO: i/o error'))
  await expect(adding).rejects.toThrow('EIO')

  disk.isHeld = false
  await queue.add(job)
  expect(statSync(`${file}-wal`).size).toBe(0)
  expect(await queue.admin.stats()).toMatchObject({ waiting: 1 })
})

test("under Node's permission model, SQLite syncs the commit itself", () => {
  const script = `
    import { sqliteStore } from '@openemail-webhooks/sqlite'
    const store = sqliteStore(process.argv[1])
    const [key, token] = process.argv.slice(2)
    await store.claim(key, token, 60000)
    await store.step(key, token, key, (tx) => console.log(tx.prepare('PRAGMA synchronous').get().synchronous))`
  const flags = [
    process.versions.node.startsWith('20.') ? '--experimental-permission' : '--permission',
    ...['--allow-fs-read=*', '--allow-fs-write=*', '--allow-addons', '--no-warnings'],
  ]
  const args = ['--input-type=module', '-e', script, tempFile(), newKey(), randomUUID()]
  const output = execFileSync(process.execPath, [...flags, ...args], { cwd: import.meta.dirname })
  const FULL = 2
  expect(Number(output)).toBe(FULL)
})

test('close waits for a sync that is under way', async () => {
  const file = tempFile()
  const store = sqliteStore(file)
  disk.isHeld = true
  const seen = addTwo(sqliteQueue(file).open('n'))
  const finish = await nextSync()
  await store.claim(newKey(), randomUUID(), 60_000)
  const closing = store.close()
  expect(await Promise.race([closing, sleep(50, 'open')])).toBe('open')
  finish()
  await Promise.all([closing, seen.adding])
})
