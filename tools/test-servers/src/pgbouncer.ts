import { chownSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { available, findProgram } from './available.ts'
import { freePort } from './free-port.ts'
import { unprivilegedUser } from './postgres.ts'
import { runServer, type TestServer } from './server.ts'

const HOW_TO_GET = 'apt-get install pgbouncer, or put pgbouncer on PATH'

const findPgBouncer = (): string | undefined => findProgram('pgbouncer', ['/usr/sbin'])

export const hasPgBouncer = (): boolean => available(findPgBouncer(), 'PgBouncer', HOW_TO_GET)

/**
 * A pooler in transaction mode, in front of every database of a test server. It hands out its
 * connections in rotation, so that whatever relies on a session's state soon fails.
 * `settings` are further lines of its configuration: `['idle_transaction_timeout = 1']`.
 */
export async function startPgBouncer(
  postgres: TestServer,
  settings: string[] = [],
): Promise<TestServer> {
  const program = findPgBouncer()
  if (!program) throw new Error(`PgBouncer is not installed: ${HOW_TO_GET}.`)
  const port = await freePort()
  const user = unprivilegedUser()
  const folder = mkdtempSync(join(tmpdir(), 'test-pgbouncer-'))
  if (user) chownSync(folder, user.uid, user.gid)
  const configuration = [
    '[databases]',
    `* = host=127.0.0.1 port=${postgres.port} user=postgres`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'max_client_conn = 500',
    'pool_mode = transaction',
    'server_round_robin = 1',
    ...settings,
  ]
  writeFileSync(join(folder, 'pgbouncer.ini'), `${configuration.join('\n')}\n`)
  return runServer({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    port,
    folder,
    program,
    args: ['pgbouncer.ini'],
    user,
    quitSignal: 'KILL',
    readyLine: /process up/,
  })
}
