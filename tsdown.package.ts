import { readFileSync } from 'node:fs'
import { defineConfig } from 'tsdown'
import { common } from './tsdown.shared.ts'

// Builds the package in the working directory. Its manifest is the list of entries:
// the export "./queue" is built from src/queue.ts.
const { exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'))
const subpaths = Object.keys(exports ?? {}).map((subpath) => subpath.slice(2) || 'index')

export default defineConfig({
  ...common,
  cwd: process.cwd(),
  entry: (bin ? ['bin'] : subpaths).map((name) => `src/${name}.ts`),
  format: bin ? ['esm'] : ['esm', 'cjs'],
  dts: bin ? false : { oxc: true },
  tsconfig: '../../tsconfig.base.json',
  deps: { skipNodeModulesBundle: true },
  // Each file adds to a cold start, so what a library's entries share goes into one.
  outputOptions: (options, _format, { cjsDts }) =>
    bin || cjsDts
      ? options
      : {
          ...options,
          codeSplitting: { groups: [{ name: 'shared', test: /(?<!\.d)\.ts$/, minShareCount: 2 }] },
        },
})
