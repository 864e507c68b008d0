import { readFileSync } from 'node:fs'
import { defineConfig, type UserConfig } from 'tsdown'
import { common } from './tsdown.shared.ts'

// Builds the root package, which a git install delivers: every package as a subpath, and the CLI.
const SCOPE = '@openemail-webhooks/'
const { paths } = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions

const entry = Object.fromEntries(
  Object.entries<[string]>(paths)
    .filter(([, [source]]) => source.startsWith('./packages/'))
    .map(([name, [source]]) => [name.slice(SCOPE.length), source]),
)

const shared: UserConfig = {
  ...common,
  // Our packages resolve to their sources. Everyone else's stay imports.
  deps: { neverBundle: /^(?!@openemail-webhooks\/)[@\w][^:]*$/ },
}

export default defineConfig([
  { ...shared, entry, format: ['esm', 'cjs'], dts: { oxc: true } },
  { ...shared, entry: { bin: 'packages/cli/src/bin.ts' }, outDir: 'dist/cli', dts: false },
])
