import {
  type CauseGroup,
  groupByCause,
  type Query,
  type Records,
  type Row,
} from '@openemail-webhooks/core/backend'
import { type Caller, type LuaList, listOf } from './calls.ts'
import { rowOf, type Stored } from './stored.ts'

type RedisHistory = Pick<
  Records,
  'list' | 'causes' | 'count' | 'bodies' | 'runsOf' | 'change' | 'prune'
>
type Order = Parameters<Records['list']>[1]

/** The most events that one script looks at. Redis does nothing else while it runs. */
const STEP = 500

const inSteps = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / STEP) }, (_, index) =>
    items.slice(index * STEP, (index + 1) * STEP),
  )

function merged(earlier: CauseGroup | undefined, group: CauseGroup): CauseGroup {
  if (!earlier) return group
  const { newest } = earlier.newest.position > group.newest.position ? earlier : group
  const first = Math.min(earlier.first, group.first)
  return { cause: group.cause, count: earlier.count + group.count, first, newest }
}

export function redisHistory({ call }: Caller): RedisHistory {
  async function* walk(query: Query, order: Order, firstSpan: number): AsyncGenerator<Row[]> {
    const isNewest = order === 'newest'
    for (let rest = query, span = firstSpan; rest.from < rest.to; span = STEP) {
      type Step = { rows: LuaList<Stored>; resumeAfter?: string }
      const { result } = await call<Step>('list', { query: rest, isNewest, span })
      yield listOf(result.rows).map(rowOf)
      if (!result.resumeAfter) return
      const last = Number(result.resumeAfter)
      rest = isNewest ? { ...rest, to: last } : { ...rest, from: last + 1 }
    }
  }

  /** A long list of ids is looked up a part at a time. */
  const partsOf = (query: Query): Query[] =>
    query.ids ? inSteps([...new Set(query.ids)]).map((ids) => ({ ...query, ids })) : [query]

  async function countedInIndex({ states, from, to }: Query): Promise<CauseGroup[]> {
    type Group = { count: number; first: string; newest: Stored & { cause: string } }
    type Step = { groups: LuaList<Group>; resumeAfter?: string }
    const groups = new Map<string, CauseGroup>()
    for (const state of states) {
      let after: string | undefined
      do {
        const { result } = await call<Step>('causes', { state, from, to, after })
        for (const { count, first, newest } of listOf(result.groups)) {
          const group = { cause: newest.cause, count, first: Number(first), newest: rowOf(newest) }
          groups.set(group.cause, merged(groups.get(group.cause), group))
        }
        after = result.resumeAfter
      } while (after)
    }
    return [...groups.values()]
  }

  return {
    async list(query, order, limit) {
      const found: Row[] = []
      for (const part of partsOf(query)) {
        const enough = found.length + limit
        for await (const rows of walk(part, order, Math.min(limit, STEP)))
          if (found.push(...rows) >= enough) break
      }
      const sign = order === 'newest' ? -1 : 1
      return found.sort((a, b) => sign * (a.position - b.position)).slice(0, limit)
    },

    async causes(query) {
      const { ids, type, typePrefix, tenant, cause } = query
      if ([ids, type, typePrefix, tenant].every((field) => field === undefined)) {
        const groups = await countedInIndex(query)
        return groups.filter((group) => cause === undefined || group.cause === cause)
      }
      let groups: CauseGroup[] = []
      for (const part of partsOf(query))
        for await (const rows of walk(part, 'oldest', STEP)) groups = groupByCause(rows, groups)
      return groups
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
