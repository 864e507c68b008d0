import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const { paths } = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions

// In-process tests import the sources; tests that start a process get the built packages.
const alias = Object.entries<[string]>(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}))

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{packages,apps,tools}/*/test/**/*.test.ts'],
    // These need other runtimes or take minutes. .ci/run sets ALL_TESTS.
    exclude: [
      '**/node_modules/**',
      ...(process.env.ALL_TESTS === '1' ? [] : ['**/*.slow.test.ts']),
    ],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Most tests wait on sockets and timers, so more workers than cores finish sooner.
    maxWorkers: 4,
  },
})
