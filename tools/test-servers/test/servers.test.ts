import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect } from 'node:net'
import { hasPostgres, hasRedis } from '@openemail-webhooks/test-servers'
import { expect, onTestFinished, test, vi } from 'vitest'

const listens = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1')
    socket.on('error', () => resolve(false))
    socket.on('connect', () => resolve(!!socket.destroy()))
  })

for (const [start, installed] of [
  ['startPostgres', hasPostgres()],
  ['startRedis', hasRedis()],
]) {
  test.skipIf(!installed)(
    `${start}: a restarted, frozen server ends with its killed owner`,
    async () => {
      const program = `
      import { ${start} } from '${new URL('../src/index.ts', import.meta.url)}'
      const server = await ${start}()
      await server.kill()
      await server.start()
      server.freeze()
      console.log(String(server.port))
      process.stdin.resume()`
      const owner = spawn(
        process.execPath,
        ['--import', 'tsx', '--input-type=module', '-e', program],
        {
          stdio: ['pipe', 'pipe', 'inherit'],
        },
      )
      onTestFinished(() => void owner.kill())
      const port = Number(await once(owner.stdout, 'data'))
      expect(await listens(port)).toBe(true)
      owner.kill('SIGKILL')
      await vi.waitFor(async () => expect(await listens(port)).toBe(false), 30_000)
    },
  )
}
