import { answerCases } from './adapter/answers.ts'
import { bodyCases } from './adapter/body.ts'
import { guardCases } from './adapter/guard.ts'
import { hostCases, tracerCases } from './adapter/hosts.ts'
import { memoryCases } from './adapter/memory.ts'
import { mountingCases } from './adapter/mounting.ts'
import { senderCases } from './adapter/senders.ts'
import { signatureCases } from './adapter/signature.ts'
import { type AdapterHarness, runCase } from './adapter/site.ts'
import type { Check } from './check.ts'

export type { AdapterApp, AdapterHarness } from './adapter/site.ts'

/** What every adapter must do, checked over HTTP on loopback. Run the checks one at a time. */
export function adapterSuite(harness: AdapterHarness): Check[] {
  const groups = {
    answers: answerCases,
    body: bodyCases,
    memory: memoryCases,
    hosts: harness.readsNodeRequest ? hostCases : {},
    tracers: harness.readsNodeRequest && harness.isMiddleware ? tracerCases : {},
    signature: signatureCases,
    guard: guardCases,
    senders: senderCases,
    mounting: harness.isMiddleware ? mountingCases : {},
  }
  return Object.entries(groups).flatMap(([group, cases]) =>
    Object.entries(cases).map(([name, check]) => ({
      name: `${group}: ${name}`,
      run: () => runCase(harness, check),
    })),
  )
}
