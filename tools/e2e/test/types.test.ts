import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { typeCheck } from '../src/type-check.ts'

test('the published types narrow, infer and refuse as documented', () => {
  const expectations = readFileSync(new URL('types/expectations.ts', import.meta.url), 'utf8')
  expect(typeCheck('types', { 'expectations.ts': expectations })).toBe('')
})
