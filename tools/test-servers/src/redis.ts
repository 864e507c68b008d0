import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { available, findProgram } from './available.ts'
import { freePort } from './free-port.ts'
import { runServer, type TestServer } from './server.ts'

const HOW_TO_GET = 'apt-get install redis-server, or put redis-server on PATH'
const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', '']

export const hasRedis = (): boolean => available(findProgram('redis-server'), 'Redis', HOW_TO_GET)

async function launch(
  readyLine: RegExp,
  argsIn: (folder: string) => string[],
): Promise<TestServer> {
  const program = findProgram('redis-server')
  if (!program) throw new Error(`Redis is not installed: ${HOW_TO_GET}.`)
  const port = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'test-redis-'))
  return runServer({
    url: `redis://127.0.0.1:${port}`,
    port,
    folder,
    program,
    args: [...argsIn(folder), '--port', `${port}`, '--bind', '127.0.0.1', '--dir', folder],
    quitSignal: 'KILL',
    readyLine,
  })
}

/**
 * A new, empty server that syncs every write.
 * `configArgs` override that: `['--appendonly', 'no']`.
 */
export const startRedis = (configArgs: string[] = []): Promise<TestServer> =>
  launch(/Ready to accept connections/, () => [...DURABLE, ...configArgs])

/** A Sentinel that watches `primary` under `name`, and decides alone. */
export const startSentinel = (name: string, primary: TestServer): Promise<TestServer> =>
  launch(/\+monitor/, (folder) => {
    const config = join(folder, 'sentinel.conf')
    writeFileSync(config, `sentinel monitor ${name} 127.0.0.1 ${primary.port} 1\n`)
    return [config, '--sentinel']
  })
