import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import testWithFakeTimers from './fake-timers.cjs'

function load(name) {
  const [folder, entry = 'index'] = name.split('/')
  return import(join(import.meta.dirname, `../../${folder}/src/${entry}.ts`))
}

testWithFakeTimers({ test, expect, timers: vi, load })

test('so does each under Jest', async () => {
  const cwd = join(import.meta.dirname, '..')
  const config = JSON.stringify({
    testMatch: ['**/*.jest.cjs'],
    transform: {},
    testTimeout: 20_000,
  })
  const jest = ['../testing/node_modules/jest/bin/jest.js', '--config', config, '-i', '--json']
  const { stdout } = await promisify(execFile)(process.execPath, jest, { cwd })
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 8, numFailedTests: 0 })
})
