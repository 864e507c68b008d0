import type { Encoding } from '../platform.ts'

/** Reads a request header by its lower-case name. */
export type HeaderGetter = (name: string) => string | undefined

/** A sender's JSON, as it was sent. Annotate a handler's parameter to give it the vendor's type. */
// biome-ignore lint/suspicious/noExplicitAny: a vendor's interface is assignable to no other record
export type Payload = Record<string, any>

/** A payload whose `data` is what `schemas` validate. */
export type DataPayload = Payload & { data?: unknown }

/** The values besides the body that a sender puts in its headers. */
export interface Stamp {
  timestamp?: string | undefined
  id?: string | undefined
  type?: string | undefined
}

/** A prepared secret. Signatures are text, in the scheme's encoding. */
export interface Key {
  sign(prefix: string, body: Uint8Array): string | Promise<string>
  /** Whether any of the signatures is this key's. */
  verify(prefix: string, body: Uint8Array, signatures: string[]): boolean | Promise<boolean>
}

/**
 * How one sender signs: data and pure functions. A scheme only says where things are.
 * Comparison, the replay window and rotation are the same code for every scheme.
 */
export interface Scheme<Event = Payload> {
  name: string
  /** Lower case. A request that carries one of these is from this sender. */
  signatureHeaders: readonly string[]
  encoding: Encoding
  /** Whether a timestamp is signed, and so whether there is a replay window. */
  timestamped: boolean
  /** How long the sender waits for an answer. */
  deadlineMs: number
  /** Default: 5 MiB. */
  maxBodyBytes?: number
  /** Default: 204. */
  successStatus?: 200 | 201 | 202 | 204
  /** Default: 400. */
  refusalStatus?: 400 | 401
  /** Whether the headers can carry one signature for each of several secrets. */
  severalSignatures?: boolean
  /** The payload has no `data`, so `schemas` validate all of it. */
  bare?: boolean
  /** Different events can have one id, so a duplicate must also have the same content. */
  sharedIds?: boolean
  /** The id is put together from the body, and so may hold a number that parsing has rounded. */
  computedId?: boolean
  /** Types are `name.action`, and a handler for `name` takes every action. */
  actions?: boolean
  /** The types that the sender documents. A handler for none of them earns a warning at start-up. */
  types?: readonly string[]
  /** Picks the candidate signatures and the stamp out of the headers. Never throws. */
  read(signatureHeader: string, header: HeaderGetter): Stamp & { signatures: string[] }
  /** The reverse of `read`. */
  write(signatures: string[], stamp: Stamp): Record<string, string>
  /** The text that is signed ahead of the body. */
  prefix(stamp: Stamp): string
  /** Where the event's id and type are. */
  identify(payload: Payload, header: HeaderGetter): { id: unknown; type: unknown }
  /** Default: the secret's own bytes are the HMAC key. */
  key?(secret: string): Key
  /** The JSON inside a body that is not JSON itself. */
  unwrap?(text: string): string
  /** The text to answer with, if the payload is a handshake and not an event. */
  handshake?(payload: Payload): string | undefined
  /** A likely cause, given a signature header that could not be read. */
  hint?(signatureHeader: string): string | undefined
  /** Never set: it carries the event's type. */
  readonly '~event'?: Event
}
