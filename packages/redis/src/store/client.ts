import type { Script } from './lua/scripts.ts'

interface Emitter {
  on(event: 'error' | 'ready', listener: (error?: unknown) => void): unknown
}

interface Ioredis extends Emitter {
  defineCommand: unknown
  eval(script: string, keyCount: number, ...keysAndArgs: string[]): Promise<unknown>
}

interface NodeRedis extends Emitter {
  eval(script: string, options: { keys: string[]; arguments: string[] }): Promise<unknown>
}

/** A client or a cluster, from ioredis or node-redis. */
export type RedisClient = Ioredis | NodeRedis

export type Argument = string | Buffer

/** The commands that the store sends, whichever library carries them. Text comes back as bytes. */
export interface Commands {
  evalSha(script: Script, keys: string[], args: Argument[]): Promise<unknown>
  eval(script: Script, keys: string[], args: Argument[]): Promise<unknown>
  /** `WAIT` names no key, so it follows a write that changes nothing to that key's primary. */
  wait(key: string, replicas: number, ms: number): Promise<unknown>
}

type Pipeline<Exec extends string> = Record<Exec, () => Promise<unknown>> & {
  persist(key: string): Pipeline<Exec>
  wait(replicas: number, ms: number): Pipeline<Exec>
}

type IoredisEval = (script: string, keyCount: number, args: Argument[]) => Promise<unknown>
type NodeRedisEval = (
  script: string,
  options: { keys: string[]; arguments: Argument[] },
) => Promise<unknown>

// The libraries' own types differ between versions, so what only this file uses is declared here.
interface IoredisCalls {
  evalshaBuffer: IoredisEval
  evalBuffer: IoredisEval
  pipeline(): Pipeline<'exec'>
}

interface NodeRedisCalls {
  withTypeMapping(mapping: object): { evalSha: NodeRedisEval; eval: NodeRedisEval }
  multi(): Pipeline<'execAsPipeline'>
}

/** node-redis's `RESP_TYPES.BLOB_STRING`, which is the protocol's own mark for such a reply. */
const BLOB_STRING = '$'.charCodeAt(0)

const ofIoredis = (client: IoredisCalls): Commands => ({
  evalSha: ({ sha }, keys, args) => client.evalshaBuffer(sha, keys.length, [...keys, ...args]),
  eval: ({ source }, keys, args) => client.evalBuffer(source, keys.length, [...keys, ...args]),
  wait: (key, replicas, ms) => client.pipeline().persist(key).wait(replicas, ms).exec(),
})

function ofNodeRedis(client: NodeRedisCalls): Commands {
  const binary = client.withTypeMapping({ [BLOB_STRING]: Buffer })
  return {
    evalSha: ({ sha }, keys, args) => binary.evalSha(sha, { keys, arguments: args }),
    eval: ({ source }, keys, args) => binary.eval(source, { keys, arguments: args }),
    wait: (key, replicas, ms) => client.multi().persist(key).wait(replicas, ms).execAsPipeline(),
  }
}

export const commandsOf = (client: RedisClient): Commands =>
  'defineCommand' in client
    ? ofIoredis(client as unknown as IoredisCalls)
    : ofNodeRedis(client as unknown as NodeRedisCalls)
