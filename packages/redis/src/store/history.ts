import type { CauseGroup, Query, Records, Row } from '@openemail-webhooks/core/backend'
import { type Caller, type LuaList, listOf } from './calls.ts'
import { rowOf, type Stored } from './stored.ts'

type RedisHistory = Pick<
  Records,
  'list' | 'causes' | 'count' | 'bodies' | 'runsOf' | 'change' | 'prune'
>
type Step<Found> = { found: LuaList<Found>; resumeAfter?: string }
type StoredGroup = { count: number; first: string; newest: Stored & { cause: string } }

/** The most events that one script looks at. Redis does nothing else while it runs. */
const STEP = 500

const inSteps = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / STEP) }, (_, index) =>
    items.slice(index * STEP, (index + 1) * STEP),
  )

/** A long list of ids is looked up a part at a time. */
const partsOf = (query: Query): Query[] =>
  query.ids ? inSteps([...new Set(query.ids)]).map((ids) => ({ ...query, ids })) : [query]

function addGroup(groups: Map<string, CauseGroup>, found: StoredGroup): void {
  const { cause } = found.newest
  const [first, newest] = [Number(found.first), rowOf(found.newest)]
  const group = groups.get(cause) ?? { cause, count: 0, first, newest }
  groups.set(cause, group)
  group.count += found.count
  group.first = Math.min(group.first, first)
  if (newest.position > group.newest.position) group.newest = newest
}

export function redisHistory({ call }: Caller): RedisHistory {
  async function* walk<Found>(
    name: 'list' | 'groupCauses',
    query: Query,
    isNewest: boolean,
    firstSpan: number,
  ): AsyncGenerator<Found[]> {
    for (let rest = query, span = firstSpan; rest.from < rest.to; span = STEP) {
      const { result } = await call<Step<Found>>(name, { query: rest, isNewest, span })
      yield listOf(result.found)
      if (!result.resumeAfter) return
      const last = Number(result.resumeAfter)
      rest = isNewest ? { ...rest, to: last } : { ...rest, from: last + 1 }
    }
  }

  /** The index knows each cause's state and time. Any other field means reading the records. */
  async function* groupsOf({ states, from, to, ...fields }: Query): AsyncGenerator<StoredGroup[]> {
    if (Object.values(fields).some((field) => field !== undefined)) {
      for (const part of partsOf({ states, from, to, ...fields }))
        yield* walk<StoredGroup>('groupCauses', part, false, STEP)
      return
    }
    for (const state of states) {
      let after: string | undefined
      do {
        const { result } = await call<Step<StoredGroup>>('countCauses', { state, from, to, after })
        yield listOf(result.found)
        after = result.resumeAfter
      } while (after)
    }
  }

  return {
    async list(query, order, limit) {
      const rows: Row[] = []
      for (const part of partsOf(query)) {
        const enough = rows.length + limit
        const steps = walk<Stored>('list', part, order === 'newest', Math.min(limit, STEP))
        for await (const found of steps) if (rows.push(...found.map(rowOf)) >= enough) break
      }
      const sign = order === 'newest' ? -1 : 1
      return rows.sort((a, b) => sign * (a.position - b.position)).slice(0, limit)
    },

    async causes(query) {
      const groups = new Map<string, CauseGroup>()
      for await (const found of groupsOf(query)) for (const group of found) addGroup(groups, group)
      return [...groups.values()]
    },

    count: async () => (await call<Awaited<ReturnType<Records['count']>>>('count')).result,

    async bodies(keys) {
      const { result, bodies } = await call<LuaList<number | false>>('bodies', { keys })
      return listOf(result).map((index) => (index ? bodies[index] : undefined))
    },

    async runsOf(key) {
      const { result } = await call<{ runs: string; details: string } | false>('runsOf', { key })
      return result || undefined
    },

    async change(change, keys, states) {
      let count = 0
      for (const part of inSteps(keys))
        count += (await call<number>('change', { change, keys: part, states })).result
      return count
    },

    prune: async (limits) => (await call<boolean>('prune', limits)).result,
  }
}
