#!/usr/bin/env node
import { CommanderError } from 'commander'
import { program, withoutSecrets } from './program.ts'

// A reader such as `head` may leave early. The work goes on, and its exit code stands.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2
    if (process.exitCode && program.opts().json) {
      const { printJson } = await import('./output.ts')
      const message = error.code === 'commander.help' ? 'Name a command.' : error.message
      printJson({ ok: false, error: withoutSecrets(message).replace(/^error: /, '') })
    }
  } else {
    const { printFailure } = await import('./output.ts')
    process.exitCode = printFailure(error, program.opts().json)
  }
}

// A driver that is still trying to connect must not keep the command from ending.
process.stdout.write('', () => process.stderr.write('', () => process.exit()))
