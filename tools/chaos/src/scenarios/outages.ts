import { setTimeout as sleep } from 'node:timers/promises'
import { audit, unless } from '../audit.ts'
import type { Findings, Scenario } from '../scenario.ts'
import { type Delivery, deliveries, delivery, isAck } from '../sender.ts'
import type { Service } from '../stage.ts'

const MAX_ANSWER_MS = 4000
const ARRIVAL_GAP_MS = 100

interface Outage {
  ms: number
  /** Left out if it began before the receivers started. */
  begin?(): unknown
  end(): unknown
}

/** Events arrive before and during an outage. Each gets a prompt 503, and is handled afterwards. */
async function weather({ fleet, sender, evidence }: Service, outage: Outage): Promise<Findings> {
  const events: Delivery[] = []
  const pending: Promise<void>[] = []
  const send = (event: Delivery): void => {
    events.push(event)
    pending.push(sender.deliver(event))
  }

  if (outage.begin) {
    for (const event of await deliveries('before', 10, { workMs: 0 })) send(event)
    await Promise.all(pending)
    // These are in flight when it begins.
    for (const event of await deliveries('across', 40, { workMs: 200 })) send(event)
    await sleep(50)
    await outage.begin()
  }
  for (const endAt = Date.now() + outage.ms; Date.now() < endAt; await sleep(ARRIVAL_GAP_MS)) {
    send(await delivery(`during_${events.length}`, { workMs: 0 }))
  }
  const during = sender.answers.filter(({ id }) => id.startsWith('during'))
  await outage.end()
  const endedAt = performance.now()
  await Promise.all(pending)
  const recoveryMs = performance.now() - endedAt

  const answers = sender.answers.filter(({ id }) => !id.startsWith('before'))
  const slowestMs = Math.round(answers.reduce((most, { ms }) => Math.max(most, ms), 0))
  const wrong = [...during, ...answers.filter((answer) => !isAck(answer))]
    .map(({ status }) => status)
    .filter((status) => status !== 503)
  return {
    figures: [
      `${during.length} answers in the outage`,
      `slowest ${slowestMs} ms`,
      `all ${events.length} events accepted ${(recoveryMs / 1000).toFixed(1)} s after it`,
    ],
    violations: [
      ...unless(during.length > 0, 'nothing was answered in the outage'),
      ...unless(wrong.length === 0, `${wrong.length} answers were ${[...new Set(wrong)]}, not 503`),
      ...unless(slowestMs <= MAX_ANSWER_MS, `an answer took ${slowestMs} ms`),
      ...audit(events, await evidence(), { oneRun: false }),
      ...unless(fleet.deaths() === 0, 'a receiver died'),
    ],
  }
}

export const downAtBoot: Scenario = {
  name: 'down-at-boot',
  width: 6,
  async prepare({ database, serve }, { size }) {
    await database.kill()
    const service = await serve()
    return () => weather(service, { ms: size.outageMs, end: database.start })
  },
}

export const databaseKilled: Scenario = {
  name: 'database-killed',
  backends: ['postgres', 'redis'],
  width: 4,
  async prepare({ database, serve }, { size }) {
    const service = await serve()
    return () => weather(service, { ms: size.outageMs, begin: database.kill, end: database.start })
  },
}

export const frozen: Scenario = {
  name: 'frozen',
  width: 6,
  async prepare({ database, serve }, { size }) {
    const service = await serve()
    return () => weather(service, { ms: size.outageMs, begin: database.freeze, end: database.thaw })
  },
}
