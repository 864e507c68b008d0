/** Takes one sample. */
export type Sampler = () => number | Promise<number>

export interface Row {
  name: string
  beside: string
  unit: string
  ours: number
  peer: number
  /** Ours over the peer's: the median of the rounds, and their range. */
  ratio: number
  range: [number, number]
  /** The least that the ratio may be; for a cost, the most. */
  target: number | undefined
  isCost: boolean
  note?: string | undefined
}

export type Measure = () => AsyncIterable<Row>
export type Label = Pick<Row, 'name' | 'beside' | 'unit'> & {
  target?: number | undefined
  isCost?: boolean
}

export const ROUNDS: number = Number(process.env.BENCH_ROUNDS ?? 5)

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number

/** Samples each side once a round, in alternating order, after one round that warms up. */
export async function interleave(
  samplers: Sampler[],
  rounds: number = ROUNDS,
): Promise<number[][]> {
  const sides = samplers.map((sample) => ({ sample, values: [] as number[] }))
  for (let round = 0; round <= rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides) side.values.push(await side.sample())
  }
  return sides.map(({ values }) => values.slice(1))
}

export function rowOf(
  { target, isCost = false, ...label }: Label,
  ours: number[],
  peer: number[],
): Row {
  const ratios = ours.map((value, round) => value / (peer[round] as number))
  return {
    ...label,
    target,
    isCost,
    ours: median(ours),
    peer: median(peer),
    ratio: median(ratios),
    range: [Math.min(...ratios), Math.max(...ratios)],
  }
}

export async function compare(
  label: Label,
  ours: Sampler,
  peer: Sampler,
  rounds?: number,
): Promise<Row> {
  const [ourValues = [], peerValues = []] = await interleave([ours, peer], rounds)
  return rowOf(label, ourValues, peerValues)
}

export async function perSecond(count: number, work: () => unknown): Promise<number> {
  const startedAt = performance.now()
  await work()
  return count / ((performance.now() - startedAt) / 1000)
}

/** Calls a second, over about 100 ms. A synchronous call is not made to wait for a promise. */
export const callRate =
  (call: () => unknown): Sampler =>
  async () => {
    const startedAt = performance.now()
    let calls = 0
    while (performance.now() - startedAt < 100) {
      for (const until = calls + 10; calls < until; calls++) {
        const result = call()
        if (result instanceof Promise) await result
      }
    }
    return calls / ((performance.now() - startedAt) / 1000)
  }
