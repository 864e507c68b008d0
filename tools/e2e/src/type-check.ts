import { spawnSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { root } from './samples.ts'

/** What `tsc --init` gives a user today, less the rules of style. */
const compilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowJs: true,
  checkJs: true,
  allowImportingTsExtensions: true,
  experimentalDecorators: true,
  target: 'es2023',
  module: 'preserve',
  moduleDetection: 'force',
  jsx: 'react-jsx',
  types: ['node'],
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
}

/** Runs tsc on the project in a folder, and returns its complaints. */
export function complaintsIn(folder: string): string {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, 'node_modules/typescript/bin/tsc'), '-p', '.'],
    { cwd: folder, encoding: 'utf8' },
  )
  return stdout + stderr
}

/** Compiles the files against the built packages, and returns tsc's complaints. */
export function typeCheck(name: string, files: Record<string, string>): string {
  const folder = join(root, 'tools/e2e/.cache', name)
  rmSync(folder, { recursive: true, force: true })
  writeFiles(folder, {
    ...files,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: Object.keys(files) }),
  })
  return complaintsIn(folder)
}
