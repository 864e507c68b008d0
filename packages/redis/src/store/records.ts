import {
  type Due,
  groupCommit,
  messageOf,
  type NewEvent,
  type Records,
} from '@openemail-webhooks/core/backend'
import { type Answer, type Call, callerOf, type LuaList, listOf } from './calls.ts'
import type { Connection } from './connection.ts'
import { redisHistory } from './history.ts'
import { addName } from './names.ts'
import { errorOf, type Refusal } from './refusals.ts'
import { replicaWaiter } from './replicas.ts'
import { claimOf, type Stored } from './stored.ts'

/** What keeps an acknowledged event if the server dies: its append-only file, or its replicas. */
export type Durability = 'aof' | 'replicas'

type Accepted = { claimed: Stored } | { lapsed: Stored } | 'handled' | 'busy'
type Claimed = { claims: LuaList<{ record: Stored; body: number }>; held: LuaList<string> }

// A sweep that finds more lost tickets than this issues the rest next time.
const MAX_LOST = 1000

/** With no `durability`, any server will do. */
export function redisRecords(
  connection: Connection,
  name: string,
  durability: Durability | undefined,
): Records<never> {
  const caller = callerOf(connection, name)
  const { call } = caller
  const reachesReplicas = replicaWaiter(connection, caller)
  let isListed = false

  async function commit(calls: Call[]): Promise<Answer<unknown>[]> {
    const answers = await caller.callAll(calls).catch((error) => {
      // On a cluster, the node that is full may be another than the name's own.
      throw /\bOOM\b/.test(messageOf(error)) ? errorOf({ reason: 'full' }) : error
    })
    if (answers[0]?.isFirstEvent) isListed = false
    if (!isListed && calls.some(({ consults }) => consults)) {
      await addName(connection, name)
      isListed = true
    }
    return answers
  }

  // A script that fails is not rolled back, so its calls must not be tried again one by one.
  const grouped = groupCommit(commit, {
    isOutage: () => true,
    isRemote: true,
    sizeOf: ({ body }) => body?.length ?? 0,
  })

  async function write<Result>(call: Call): Promise<Answer<Result>> {
    connection.requireAnswering()
    return grouped(call) as Promise<Answer<Result>>
  }

  async function arrive<Result>(
    name: string,
    event: NewEvent,
    extra: { durability?: Durability | undefined; token?: string; leaseMs?: number },
  ): Promise<Result> {
    const { body, ...fields } = event
    const { result, replication } = await write<Result & { refusal?: Refusal }>({
      name,
      fields: Object.assign(fields, extra),
      body,
      consults: event.key,
    })
    if (result.refusal) throw errorOf(result.refusal)
    // A duplicate waits too: its answer also tells the sender to forget the event.
    if (extra.durability && replication && !(await reachesReplicas(replication)))
      throw errorOf({ reason: 'unconfirmed' })
    return result
  }

  const claim: Records['claim'] = async (keys, token, leaseMs) => {
    const fields = { keys: [...new Set(keys)], token, leaseMs }
    const { result, bodies } = await write<Claimed>({ name: 'claim', fields })
    const held = listOf(result.held)
    if (held.length > 0) {
      await Promise.all(
        held.map((key) => write({ name: 'recheck', fields: { key }, consults: key })),
      )
      return claim(keys, token, leaseMs)
    }
    return listOf(result.claims).map(({ record, body }) =>
      Object.assign(claimOf(record), { body: bodies[body] as Buffer }),
    )
  }

  return {
    ...redisHistory(caller),
    claim,

    async accept(event, token, leaseMs) {
      const result = await arrive<Accepted>('accept', event, { token, leaseMs })
      if (typeof result === 'string') return result
      return 'claimed' in result
        ? { claimed: claimOf(result.claimed) }
        : { lapsed: claimOf(result.lapsed) }
    },

    async ignore(event) {
      await arrive('ignore', event, {})
    },

    enqueue: (event) => arrive('enqueue', event, { durability }),

    async adopt(job) {
      await arrive('adopt', job, { durability })
    },

    async renew({ key, token }, leaseMs, isStopping) {
      const fields = { key, token, leaseMs, isStopping }
      return (await write<boolean>({ name: 'renew', fields })).result
    },

    settle: async (fields) => (await write<boolean>({ name: 'settle', fields })).result,

    async stateOf(key) {
      const { result } = await call<Stored['state'] | false>('stateOf', { key })
      if (result) return result
      const past = await caller.readVersion1(key)
      return past === 'handled' ? past : past > 0 ? 'running' : undefined
    },

    survey: async () => (await call<Awaited<ReturnType<Records['survey']>>>('survey')).result,

    due: async (limit) =>
      listOf((await call<LuaList<Due & { waitedMs: number }>>('due', { limit })).result),

    async reissue(which, limit) {
      const fields =
        which === 'unticketed' ? { limit } : { ...which, limit: Math.min(limit, MAX_LOST) }
      return listOf((await call<LuaList<Due>>('reissue', fields)).result)
    },

    lapsed: async (limit) =>
      listOf((await call<LuaList<Stored>>('lapsed', { limit })).result).map(claimOf),
  }
}
