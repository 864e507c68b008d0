import { compare, type Label, median, type Row } from './compare.ts'
import { type Contender, start } from './contender.ts'
import { KiB, signedRequest } from './events.ts'
import type { Load } from './load.ts'

export interface Traffic extends Partial<Load> {
  /** Requests in each round. */
  count: number
  bytes?: number
  request?: (index: number) => Buffer
}

export type Result = Awaited<ReturnType<Contender['run']>>

export const answeredPerSecond = ({ latenciesMs, seconds }: Result): number =>
  latenciesMs.length / seconds
export const handledPerSecond = ({ latenciesMs, secondsToFinish }: Result): number =>
  latenciesMs.length / secondsToFinish
export const p50Ms = ({ latenciesMs }: Result): number => median(latenciesMs)
export const cpuMsEach = ({ latenciesMs, cpuSeconds }: Result): number =>
  (cpuSeconds * 1000) / latenciesMs.length

/** One round. The events are unique, and signed before the clock starts. */
export function round(
  contender: Contender,
  { count, bytes = KiB, connections = 64, request, ...load }: Traffic,
): Promise<Result> {
  const make =
    request ?? (() => signedRequest(bytes, load.reconnect ? { connection: 'close' } : {}))
  return contender.run(
    Array.from({ length: count }, (_, index) => make(index)),
    { connections, ...load },
  )
}

/** Starts two servers, and gives them the same traffic in turns. */
export async function race(
  label: Label,
  servers: [ours: Parameters<typeof start>, peer: Parameters<typeof start>],
  traffic: Traffic,
  score: (result: Result) => number = answeredPerSecond,
): Promise<Row> {
  const [ours, peer] = [await start(...servers[0]), await start(...servers[1])]
  const busy: number[] = []
  try {
    const sampleOurs = async (): Promise<number> => {
      const result = await round(ours, traffic)
      busy.push(result.busy)
      return score(result)
    }
    const row = await compare(label, sampleOurs, async () => score(await round(peer, traffic)))
    return { ...row, note: `generator ${Math.round(median(busy) * 100)}% busy` }
  } finally {
    await Promise.all([ours.stop(), peer.stop()])
  }
}
