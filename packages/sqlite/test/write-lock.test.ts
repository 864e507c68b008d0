import { fork } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sqliteStore } from '@openemail-webhooks/sqlite'
import { expect, test, vi } from 'vitest'
import { openDatabase, tempFile } from './files.ts'
import { receiverOn } from './receivers.ts'

const CLAIM_SECONDS = 3
const LONG_WAIT = { timeout: 30_000 }

test.concurrent.for([1, 2])(
  'a write lock that outlasts the lease costs no attempt and no second run, with %i working',
  async (count, { expect, onTestFinished }) => {
    const file = tempFile()
    const { receiver } = receiverOn(file)
    const ids = Array.from({ length: 20 }, (_, index) => String(index))
    await receiver.backfill(ids.map((id) => ({ id, type: 'email.sent' })))
    const started = []
    const workers = Array.from({ length: count }, () => {
      const args = [file, CLAIM_SECONDS, ids.length / count].map(String)
      const worker = fork(join(import.meta.dirname, 'fixtures/worker.mjs'), args)
      onTestFinished(() => worker.kill('SIGKILL'))
      return worker.on('message', (id) => started.push(id))
    })
    await expect.poll(() => started.length, LONG_WAIT).toBe(ids.length)

    const other = openDatabase(file)
    other.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE')
    for (const worker of workers) worker.send('finish')
    // This is also longer than a write waits for the lock.
    await sleep(CLAIM_SECONDS * 2500)
    other.close()

    await expect
      .poll(() => receiver.queue.stats(), LONG_WAIT)
      .toEqual({ waiting: 0, running: 0, dead: 0 })
    expect(started.sort()).toEqual(ids.sort())
    for (const id of ids)
      expect((await receiver.history.show(id)).runs).toMatchObject([{ outcome: 'handled' }])
  },
)

test('no claim is given as lapsed while its holder cannot renew it', async () => {
  const file = tempFile()
  const records = sqliteStore(file).open('billing', { mustBeDurable: true })
  await records.accept({ key: 'ab'.repeat(32), id: 'e', type: 't' }, 'token', 0)
  const other = openDatabase(file)
  other.exec('BEGIN IMMEDIATE')
  const onFound = vi.fn()
  const finding = records.lapsed(10).then(onFound)
  await sleep(100)
  expect(onFound).not.toHaveBeenCalled()
  other.close()
  await finding
  expect(onFound.mock.calls[0][0]).toMatchObject([{ id: 'e' }])
})
