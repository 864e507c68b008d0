import { hasPostgres, hasRedis } from '@openemail-webhooks/test-servers'
import { describe, expect, test } from 'vitest'
import { SMALL } from '../src/plan.ts'
import { runChaos, SCENARIOS } from '../src/run.ts'

async function run(only, program) {
  const results = []
  for await (const result of runChaos({ size: SMALL, seed: '1', only, program }))
    results.push(result)
  return results
}

describe.skipIf(!hasPostgres() || !hasRedis())('the crash suite', { timeout: 400_000 }, () => {
  test.each(SCENARIOS.map(({ name }) => name))('%s breaks no guarantee', async (name) => {
    const results = await run([name])
    expect(results).not.toEqual([])
    expect(results.filter(({ violations }) => violations.length > 0)).toEqual([])
  })

  test.concurrent.each([
    ['kills', /acknowledged and lost/],
    ['copies', /started more than once/],
    ['frozen', /answers were 204, not 503/],
  ])('%s catches a receiver that answers first and remembers nothing', async (name, fault) => {
    const lossy = new URL('./lossy-receiver.ts', import.meta.url)
    const [{ violations }] = await run([name, 'redis', 'queued'], lossy)
    expect(violations.join()).toMatch(fault)
  })
})
