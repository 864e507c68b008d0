import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { available, findProgram } from './available.ts'
import { freePort } from './free-port.ts'
import { runServer, type TestServer } from './server.ts'

const DEBIAN_ROOT = '/usr/lib/postgresql'
const HOW_TO_GET = 'apt-get install postgresql, or put initdb on PATH'

function findInitdb(): string | undefined {
  const versions = existsSync(DEBIAN_ROOT) ? readdirSync(DEBIAN_ROOT) : []
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a))
  return findProgram(
    'initdb',
    newestFirst.map((version) => join(DEBIAN_ROOT, version, 'bin')),
  )
}

/** Postgres and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: idOf('-u'), gid: idOf('-g') }
}

export const hasPostgres = (): boolean => available(findInitdb(), 'Postgres', HOW_TO_GET)

/** A new, empty server with fsync on. Its superuser `postgres` needs no password. */
export async function startPostgres(): Promise<TestServer> {
  const initdb = findInitdb()
  if (!initdb) throw new Error(`Postgres is not installed: ${HOW_TO_GET}.`)
  const user = unprivilegedUser()
  const folder = mkdtempSync(join(tmpdir(), 'test-postgres-'))
  const data = join(folder, 'data')
  try {
    if (user) chownSync(folder, user.uid, user.gid)
    await promisify(execFile)(
      initdb,
      ['-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
      { cwd: folder, ...user },
    )
  } catch (error) {
    rmSync(folder, { recursive: true })
    throw error
  }
  const port = await freePort()
  const settings = [
    `port=${port}`,
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    'max_connections=200',
    'lc_messages=C',
    // Kept with the data, so that a kill leaves nothing in /dev/shm.
    'dynamic_shared_memory_type=mmap',
  ]
  return runServer({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    folder,
    program: join(dirname(realpathSync(initdb)), 'postgres'),
    args: ['-D', data, ...settings.flatMap((setting) => ['-c', setting])],
    user,
    quitSignal: 'QUIT',
    readyLine: /ready to accept connections/,
  })
}
