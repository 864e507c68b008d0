import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { available, findProgram } from './available.ts'
import { freePort } from './free-port.ts'
import { runServer, type TestServer } from './server.ts'

const HOW_TO_GET = 'apt-get install redis-server, or put redis-server on PATH'
const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', '']

export const hasRedis = (): boolean => available(findProgram('redis-server'), 'Redis', HOW_TO_GET)

/**
 * A new, empty server that syncs every write.
 * `configArgs` override that: `['--appendonly', 'no']`.
 */
export async function startRedis(configArgs: string[] = []): Promise<TestServer> {
  const program = findProgram('redis-server')
  if (!program) throw new Error(`Redis is not installed: ${HOW_TO_GET}.`)
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'test-redis-'))
  return runServer({
    url: `redis://127.0.0.1:${port}`,
    port,
    folder,
    program,
    args: ['--port', `${port}`, '--bind', '127.0.0.1', '--dir', folder, ...DURABLE, ...configArgs],
    quitSignal: 'KILL',
    readyLine: /Ready to accept connections/,
  })
}
