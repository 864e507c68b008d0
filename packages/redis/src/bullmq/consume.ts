import { setTimeout as sleep } from 'node:timers/promises'
import {
  type ConsumeOptions,
  type Envelope,
  escapeText,
  fromEnvelope,
  type JobSource,
  poll,
  type RunJob,
  type TakenJob,
  type Verdict,
} from '@openemail-webhooks/core/backend'
import { type Job, type RedisClient, Worker } from 'bullmq'
import { createGate } from '../gate.ts'
import { BULLMQ_OPTIONS, ignore, type Link, type Session } from './link.ts'
import { moved } from './moves.ts'

interface Held extends TakenJob {
  source: Job<Envelope>
  token: string
}

interface Engine {
  client: RedisClient
  worker: Worker<Envelope>
}

const IDLE_MS = 200
const MAX_STALL_CHECK_GAP_MS = 1000
// How long a job that this release cannot read is left for one that can.
const UNREADABLE_DELAY_MS = 60_000

/** A BullMQ worker that only hands out jobs and finds stalled ones. Core's loop does the rest. */
function startEngine({ client: main, queue }: Session, leaseMs: number): Engine {
  // BullMQ refuses a client that limits its retries, as ioredis does by default.
  const client = main.duplicate({ maxRetriesPerRequest: null, lazyConnect: false })
  const worker = new Worker<Envelope>(queue.name, null, {
    ...BULLMQ_OPTIONS,
    connection: client,
    lockDuration: Math.ceil(leaseMs),
    stalledInterval: Math.ceil(Math.min(leaseMs / 4, MAX_STALL_CHECK_GAP_MS)),
    // By default a second stall fails a job. Here a stall spends an attempt, like any failure.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    removeOnComplete: { count: 0 },
  }).on('error', ignore)
  worker.startStalledCheckTimer().catch(ignore)
  return { client, worker }
}

function record({ source, token }: Held, verdict: Verdict): Promise<unknown> {
  if (verdict.next === 'done') return source.moveToCompleted(null, token, false)
  if (verdict.next === 'wait') return source.moveToDelayed(Date.now() + verdict.delayMs, token)
  // BullMQ decides between retrying and failing by these options, which it does not store again.
  if (verdict.next === 'retry') {
    source.opts.attempts = Number.MAX_SAFE_INTEGER
    source.opts.backoff = { type: 'fixed', delay: verdict.delayMs }
  }
  return source.moveToFailed({ name: 'Error', message: escapeText(verdict.error) }, token, false)
}

export async function consume(
  link: Link,
  watch: JobSource<Held>['watch'],
  run: RunJob,
  options: ConsumeOptions,
): Promise<void> {
  const { leaseMs, signal, untilIdle, onError } = options
  const gate = createGate()
  // A job that arrives after its `take` gave up waits here for the next.
  const arrived: Held[] = []
  let engine: Engine | undefined
  let appetite = 1
  let wake = ignore

  /** Resolves to whether a job was due. */
  async function fetchOne({ worker }: Engine): Promise<boolean> {
    const token = crypto.randomUUID()
    const source = await worker.getNextJob(token, { block: false })
    if (!source) return false
    try {
      const { attemptsMade: attempts, stalledCounter } = source
      const interrupted = stalledCounter > 0
      arrived.push({ ...fromEnvelope(source.data), attempts, interrupted, source, token })
    } catch (error) {
      onError(error)
      await source.moveToDelayed(Date.now() + UNREADABLE_DELAY_MS, token)
    }
    return true
  }

  /** BullMQ hands out one job a call, so the calls go together, doubling while all succeed. */
  async function fetch(count: number): Promise<void> {
    if (!engine) {
      engine = startEngine(await link.ask(async (session) => session), leaseMs)
      gate.watch(engine.client)
    }
    const calls = Array<Engine>(Math.min(count, appetite)).fill(engine)
    const found = await gate.ask(() => Promise.all(calls.map(fetchOne)))
    const hits = found.filter(Boolean).length
    appetite = hits === calls.length ? Math.max(appetite, hits * 2) : Math.max(hits, 1)
    if (hits === calls.length) wake()
  }

  /** A queue is not idle while a dead process's jobs wait for BullMQ's check to free them. */
  async function awaitAbandoned(): Promise<void> {
    const count = await link.ask(({ queue, run }) =>
      run<number>('countAbandoned', queue.toKey('active'), queue.toKey('')),
    )
    const waiting = await link.ask(({ queue }) => queue.getWaitingCount())
    if (count + waiting === 0) return
    await sleep(IDLE_MS / 4)
    wake()
  }

  const source: JobSource<Held> = {
    idleMs: IDLE_MS,
    watch(listener) {
      wake = listener
      return watch(listener)
    },
    async take(count) {
      if (arrived.length === 0) await fetch(count)
      if (arrived.length === 0 && untilIdle && !signal.aborted) await awaitAbandoned()
      return arrived.splice(0, count)
    },
    renew: (jobs) =>
      gate.ask(() =>
        Promise.all(jobs.map((job) => job.source.extendLock(job.token, Math.ceil(leaseMs)))),
      ),
    async settle(job, verdict) {
      // BullMQ's count of stalls never falls. A crash right after this stalls the job afresh.
      if (job.interrupted)
        await link.ask(({ queue, run }) => run('forgetStalls', queue.toKey(job.key), job.token))
      await gate.ask(() => moved(record(job, verdict)))
    },
  }

  await poll(source, run, options)
  await engine?.worker.close(true)
  engine?.client.disconnect()
}
