import { signEvent } from '@openemail-webhooks/testing'
import {
  type Finding,
  isAccepted,
  obstacleIn,
  RATE_LIMIT,
  slowAnswer,
  summaryOf,
} from '../answer.ts'
import { type CommonOptions, type Target, targetFrom } from '../input/target.ts'
import { counted, progress, type Report, table } from '../output.ts'
import { type Answer, post } from '../post.ts'
import { type Bench, NOTE, PROBES } from './probes.ts'
import { wrongSuccess } from './success.ts'

export interface CheckOptions extends CommonOptions {
  type: string
  maxBodyBytes?: number
}

interface Result extends Partial<Finding> {
  check: string
  verdict: 'pass' | 'fail' | 'skip'
  seen: string
}

const DEFAULT_MAX_BODY_BYTES = 5 * 1024 * 1024
const WENT_DOWN: Finding = {
  fault: 'the server went down',
  fix: 'It stopped answering after the check before this one. See its log.',
}

/** Such an answer says nothing of the probe that got it, and the next would say no more. */
function interruptionIn({ status, failure }: Answer): Finding | undefined {
  if (failure?.kind === 'unreachable') return WENT_DOWN
  return status === 429 ? RATE_LIMIT : undefined
}

const judged = (check: string, seen: string, finding: Finding | undefined): Result => ({
  check,
  verdict: finding ? 'fail' : 'pass',
  seen,
  ...finding,
})

async function audit(target: Target, options: CheckOptions): Promise<Result[]> {
  const { scheme, secret } = target
  const sign: Bench['sign'] = (event) =>
    signEvent({ scheme, secret, type: options.type, data: { note: NOTE }, ...event })
  const maxBodyBytes = options.maxBodyBytes ?? scheme.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES
  const bench: Bench = { scheme, sign, maxBodyBytes, first: await sign() }

  progress('Checking: valid')
  const first = await post(target, bench.first)
  const results = [
    judged('valid', summaryOf(first), obstacleIn(first) ?? wrongSuccess(scheme, first)),
  ]
  const accepted = new Set<string>()
  let slowestMs = first.ms
  // A receiver that refuses everything would pass every check of a refusal.
  let stopped = isAccepted(first) ? undefined : 'needs the valid event to be accepted'

  for (const probe of PROBES) {
    const untimed = probe.needsTimestamp && !scheme.timestamped
    const reason = untimed ? `${scheme.name} signs no timestamp` : stopped
    if (reason) {
      results.push({ check: probe.name, verdict: 'skip', seen: reason })
      continue
    }
    progress(`Checking: ${probe.name} (${results.length + 1} of ${PROBES.length + 1})`)
    const answer = await post(target, await probe.delivery(bench))
    const interruption = interruptionIn(answer)
    if (interruption) stopped = `not sent: ${interruption.fault}`
    const finding =
      interruption ??
      probe.judge(answer, accepted) ??
      (probe.authentic ? wrongSuccess(scheme, answer) : undefined)
    const caveat = probe.caveat && !finding ? `; ${probe.caveat}` : ''
    results.push(judged(probe.name, summaryOf(answer) + caveat, finding))
    if (isAccepted(answer)) accepted.add(probe.name)
    if (probe.authentic) slowestMs = Math.max(slowestMs, answer.ms)
  }

  const isSlow = slowestMs > scheme.deadlineMs
  const timing = `${slowestMs} ms at most, of ${scheme.deadlineMs}; your real handlers may take longer`
  results.push(
    isSlow || isAccepted(first)
      ? judged('deadline', timing, isSlow ? slowAnswer(scheme.deadlineMs) : undefined)
      : { check: 'deadline', verdict: 'skip', seen: stopped as string },
  )
  return results
}

export async function check(options: CheckOptions, url: string): Promise<Report> {
  const checks = await audit(await targetFrom(options, url), options)
  const faults = [...new Set(checks.flatMap(({ fault }) => fault ?? []))]
  const rows = checks.map(({ check, verdict, seen, fault, fix }) => [
    check,
    fault ? 'FAIL' : verdict,
    fault ? `${seen}: ${fault}. ${fix}` : seen,
  ])
  return {
    ok: faults.length === 0,
    data: { faults, checks },
    lines: [
      ...table([['CHECK', 'VERDICT', 'SEEN, AND THE FIX'], ...rows]),
      '',
      faults.length
        ? `Found ${counted(faults.length, 'fault')}: ${faults.join('; ')}.`
        : 'Found no fault that can be seen from outside.',
    ],
  }
}
