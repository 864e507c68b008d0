import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { freePort } from '@openemail-webhooks/test-servers'

export interface Program {
  url: string
  output(): string
  stop(): Promise<void>
}

/** Runs a Node program that listens on `PORT`, and resolves once it answers. */
export async function startProgram(
  cwd: string,
  args: string[],
  env: Record<string, string>,
): Promise<Program> {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env, PORT: String(port) },
  })
  const closed = once(child, 'close')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk
    })
  }
  while (!(await fetch(url).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${args.join(' ')} exited: ${output}`)
    await sleep(50)
  }
  return {
    url,
    output: () => output,
    async stop() {
      child.kill('SIGKILL')
      await closed
    },
  }
}
