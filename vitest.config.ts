import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { defineConfig, type TestProjectConfiguration } from 'vitest/config'

const { paths } = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions

// In-process tests import the sources; tests that start a process get the built packages.
const alias = Object.entries<[string]>(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}))

const quick: TestProjectConfiguration = {
  extends: true,
  test: {
    name: 'quick',
    include: ['{packages,apps,tools}/*/test/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/*.slow.test.ts'],
    // Most tests wait on sockets and timers, so more workers than cores finish sooner.
    maxWorkers: 4,
  },
}

// These build apps, install packages or kill processes against deadlines, so they run alone.
const slow: TestProjectConfiguration = {
  extends: true,
  test: {
    name: 'slow',
    include: ['{packages,apps,tools}/*/test/**/*.slow.test.ts'],
    maxWorkers: 1,
    sequence: { groupOrder: 1 },
  },
}

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    silent: 'passed-only',
    projects: process.env.ALL_TESTS === '1' ? [quick, slow] : [quick],
  },
})
