import { workerPolicy } from '@openemail-webhooks/core/backend'
import { expect, test } from 'vitest'

test('the default gaps grow, vary, and add up to about a day', () => {
  const { maxAttempts, retryDelayMs } = workerPolicy()
  const gaps = Array.from({ length: maxAttempts - 1 }, (_, index) => retryDelayMs(index + 1))
  const hours = gaps.reduce((sum, gap) => sum + gap) / 3_600_000
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b))
  expect(hours).toBeGreaterThan(17)
  expect(hours).toBeLessThan(29)
  expect(new Set(gaps.map(() => retryDelayMs(10))).size).toBeGreaterThan(1)
})

test.each([() => Number.NaN, () => -1, () => undefined, () => JSON.parse('')])(
  'a broken schedule falls back to the default (%#)',
  (retryDelayMs) => {
    expect(workerPolicy({ retryDelayMs }).retryDelayMs(1)).toBeGreaterThan(3000)
  },
)
