import { beforeAll, expect, test } from 'vitest'
import { APPS } from '../src/flood/apps.ts'
import { buildNextApp } from '../src/flood/next-app.ts'
import { faultsOf, runTrial } from '../src/flood/trial.ts'

beforeAll(buildNextApp, 600_000)

test.each(Object.keys(APPS))(
  '%s stays up and accepts deliveries in a flood',
  async (name) => {
    expect(faultsOf(await runTrial(name, 8))).toEqual([])
  },
  120_000,
)
