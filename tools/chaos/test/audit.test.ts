import { expect, test } from 'vitest'
import { audit } from '../src/audit.ts'

const sound = { acknowledged: ['a', 'a'], started: ['a'], ended: ['a'], written: ['a'] }

test.each([
  [{}, []],
  [{ written: undefined }, []],
  [{ acknowledged: [] }, ['1 never acknowledged, such as a']],
  [{ ended: [] }, ['1 acknowledged and lost, such as a']],
  [{ written: [] }, ['1 not written exactly once, such as a']],
  [{ written: ['a', 'a'] }, ['1 not written exactly once, such as a']],
  [{ started: ['a', 'a'] }, ['1 started more than once, such as a']],
])('evidence with %j breaks %j', (change, violations) => {
  expect(audit([{ id: 'a' }], { ...sound, ...change }, { oneRun: true })).toEqual(violations)
})
