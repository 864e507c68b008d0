import { formatTooNew, messageOf } from '@openemail-webhooks/core/backend'
import { PREFIX, queueName } from '../keys.ts'
import type { Argument } from './client.ts'
import type { Connection } from './connection.ts'
import { KEY_NAMES } from './lua/keys.ts'
import { CALLS, FENCE_VERSION_1, READ_VERSION_1, VERSION } from './lua/scripts.ts'
import type { Replication } from './replicas.ts'

/** A call of one of the script's functions. */
export interface Call {
  name: string
  fields?: object
  body?: Uint8Array | undefined
  /** The key of an event whose record in format version 1 the function needs. */
  consults?: string
}

export interface Answer<Result> {
  result: Result
  /** The bodies that the result refers to by index. */
  bodies: Buffer[]
  /** The name had kept no event before this batch. */
  isFirstEvent: boolean
  /** Set if the batch must reach replicas before it is acknowledged. */
  replication: Replication | undefined
}

/** A list, as Lua's JSON writes it: an empty one comes as `{}`. */
export type LuaList<Item> = Item[] | Record<string, never>
export const listOf = <Item>(list: LuaList<Item>): Item[] => (Array.isArray(list) ? list : [])

/** Whether version 1 handled an event, or else for how long one of its claims still holds it. */
type Version1 = 'handled' | number

export interface Caller {
  /** One of the name's keys, to find its node by. */
  key: string
  /** Makes the calls in order, in one script. */
  callAll(calls: Call[]): Promise<Answer<unknown>[]>
  call<Result>(name: string, fields?: object): Promise<Answer<Result>>
  readVersion1(key: string): Promise<Version1>
}

/** Starts the keys of this format. Later ones change the version that is kept under `meta`. */
export const STORE_PREFIX = 'webhooks:v2'

export function callerOf(connection: Connection, name: string): Caller {
  const ownKeys = KEY_NAMES.map((key) => `${STORE_PREFIX}:${queueName(name)}:${key}`)
  const version1Key = (key: string): string => `${PREFIX}:${key}`

  async function askVersion1(script: typeof CALLS, key: string): Promise<Version1> {
    const reply = await connection.run<Buffer | number | string>(script, [version1Key(key)])
    return String(reply) === 'handled' ? 'handled' : Number(reply)
  }

  /** Without `version1`, the script looks those records up itself. */
  async function run(
    calls: Call[],
    version1?: (Version1 | undefined)[],
  ): Promise<Answer<unknown>[]> {
    const keys = [...ownKeys]
    const args: Argument[] = ['']
    // Lua counts from 1, so the length after a push is the index of what was pushed.
    const encoded = calls.map(({ name, fields, body, consults }, index) => ({
      ...fields,
      name,
      body: body && args.push(Buffer.from(body.buffer, body.byteOffset, body.length)),
      version1: version1?.[index],
      version1Key: consults && !version1 ? keys.push(version1Key(consults)) : undefined,
    }))
    args[0] = JSON.stringify(encoded)

    const bodies = await connection.run<Buffer[]>(CALLS, keys, args)
    const { newerVersion, results, isFirstEvent, replication } = JSON.parse(String(bodies[0]))
    if (newerVersion) throw formatTooNew(`The store of "${name}" in Redis`, newerVersion, VERSION)
    return results.map((result: unknown) => ({ result, bodies, isFirstEvent, replication }))
  }

  async function callAll(calls: Call[]): Promise<Answer<unknown>[]> {
    try {
      if (!connection.isCluster) return await run(calls)
    } catch (error) {
      if (!messageOf(error).includes('CROSSSLOT')) throw error
      connection.isCluster = true
    }
    const fences = calls.map(({ consults }) =>
      consults ? askVersion1(FENCE_VERSION_1, consults) : undefined,
    )
    return run(calls, await Promise.all(fences))
  }

  return {
    key: ownKeys[0] as string,
    callAll,
    call: async (name, fields = {}) => (await run([{ name, fields }]))[0] as Answer<never>,
    readVersion1: (key) => askVersion1(READ_VERSION_1, key),
  }
}
