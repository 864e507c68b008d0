import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { available, findProgram } from '@openemail-webhooks/test-servers'
import { beforeAll, describe, expect, test } from 'vitest'
import { openDatabase, tempFile } from './files.ts'
import { receiverOn, startServer } from './receivers.ts'

const canFail = available(
  process.platform === 'linux' && findProgram('cc'),
  'Linux and a C compiler',
  'apt-get install gcc libc6-dev',
)

describe.runIf(canFail)('on a disk whose syncs fail', () => {
  const shim = `${tempFile()}.so`
  beforeAll(() => {
    const source = join(import.meta.dirname, 'fixtures/failing-sync.c')
    execFileSync('cc', ['-shared', '-fPIC', '-o', shim, source])
  })

  async function serve(file, mode) {
    const env = { LD_PRELOAD: shim, SYNC_FAULT: tempFile(), SYNC_LOG: tempFile() }
    for (const name of [env.SYNC_FAULT, env.SYNC_LOG]) writeFileSync(name, '')
    return {
      ...(await startServer(file, { mode, env })),
      fail: (suffix) => writeFileSync(env.SYNC_FAULT, suffix),
      syncs: () => readFileSync(env.SYNC_LOG, 'utf8').split('\n'),
    }
  }
  const large = { padding: 'x'.repeat(3e6) }
  const ids = (prefix, length) => Array.from({ length }, (_, index) => prefix + index)

  test('a refused event leaves nothing in the log, so another process cannot vouch for it', async () => {
    const file = tempFile()
    const [one, two] = [await serve(file), await serve(file)]
    expect([await one.send('a'), await two.send('b')]).toEqual([204, 204])

    one.fail('-wal')
    expect(await Promise.all(ids('refused', 5).map((id) => one.send(id)))).toEqual(
      Array(5).fill(503),
    )
    expect(await two.send('c')).toBe(204)
    expect(await receiverOn(file).queued()).toEqual(['a', 'b', 'c'])

    two.fail('-wal')
    expect(await two.send('refused0')).toBe(503)
    for (const server of [one, two]) server.fail('')
    expect([await one.send('refused0'), await two.send('refused1')]).toEqual([204, 204])
    expect(await receiverOn(file).queued()).toEqual(['a', 'b', 'c', 'refused0', 'refused1'])
  })

  test('no handler runs on an unsynced claim, and the retry writes once', async () => {
    const file = tempFile()
    const server = await serve(file, 'inline')
    const seen = () =>
      openDatabase(file)
        .prepare('SELECT id FROM seen')
        .all()
        .map(({ id }) => id)
    expect(await server.send('a')).toBe(204)
    server.fail('-wal')
    expect([await server.send('b'), seen()]).toEqual([503, ['a']])
    server.fail('')
    expect([await server.send('b'), seen()]).toEqual([204, ['a', 'b']])
  })

  test('with a reader open, other routes answer, and so does the first delivery afterwards', async () => {
    const file = tempFile()
    const server = await serve(file)
    expect(await server.send('a')).toBe(204)
    const backup = openDatabase(file)
    backup.exec('BEGIN; SELECT * FROM sqlite_master')

    server.fail('-wal')
    const [status, other] = await Promise.all([server.send('b'), fetch(server.url)])
    expect([status, other.status]).toEqual([503, 200])
    server.fail('')
    expect(await server.send('b')).toBe(204)
    backup.close()
  })

  test.each([1, 2])('failed checkpoints lose nothing, with %i writing', async (count) => {
    const file = tempFile()
    const servers = await Promise.all(Array.from({ length: count }, () => serve(file)))
    for (const server of servers) expect(await server.send('first')).toBe(204)
    for (const server of servers) server.fail('.db')
    for (const [index, id] of ids('large', 8).entries()) {
      const server = servers[index % count]
      const before = server.syncs().length - 1
      expect(await server.send(id, large)).toBe(204)
      // The commit has a sync of its own, besides that of any checkpoint.
      const syncs = server.syncs().slice(before, -1)
      expect(syncs.join().replaceAll('synced .db-wal,failed .db', '')).toContain('synced .db-wal')
    }
    expect(servers.flatMap(({ syncs }) => syncs())).toContain('failed .db')

    for (const server of servers) server.fail('')
    const beforeRecovery = servers[0].syncs().length - 1
    expect(await servers[0].send('last')).toBe(204)
    expect(servers[0].syncs().slice(beforeRecovery)).toContain('synced .db')
    for (const server of servers) await server.kill()
    expect(await receiverOn(file).queued()).toEqual(['first', ...ids('large', 8), 'last'])
  })

  test('a commit whose process died before the sync is not acknowledged until it is synced', async () => {
    const file = tempFile()
    const dying = await serve(file)
    expect(await dying.send('a')).toBe(204)
    dying.fail('kill')
    await expect(dying.send('b')).rejects.toThrow()
    await dying.kill()

    const next = await serve(file)
    next.fail('-wal')
    expect(await next.send('b')).toBe(503)
    next.fail('')
    expect(await next.send('b')).toBe(204)
  })
})
