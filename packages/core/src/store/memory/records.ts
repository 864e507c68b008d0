import { firstClaim } from '../first-claim.ts'
import type { Claim, Due, Lease, NewEvent, Records } from '../records.ts'
import { memoryHistory } from './history.ts'
import type { Entry, HandledKeys, Table } from './table.ts'

const claimOf = ({ body: _, ...claim }: Entry): Claim => claim
const dueOf = ({ key, bytes, crashes }: Entry): Due => ({ key, bytes, crashes })
const owns = (entry: Entry | undefined, { token }: Pick<Lease, 'token'>): entry is Entry =>
  entry?.state === 'running' && entry.token === token
const hasLapsed = ({ state, dueAt }: Entry): boolean => state === 'running' && dueAt <= Date.now()
const hasNoTicket = ({ state, dueAt }: Entry): boolean => state === 'waiting' && dueAt === 0

/** The plainest statement of what `Records` asks for. */
export function memoryRecords(table: Table, handled: HandledKeys): Records<never> {
  const { all, active, update } = table
  const isHandled = (key: string): boolean => all.get(key)?.wasHandled || handled.has(key)

  function entryFor(event: NewEvent, receivedAt = Date.now()): Entry {
    const known = all.get(event.key)
    if (known) return known
    const entry: Entry = {
      ...firstClaim(event, ''),
      position: table.positionAt(receivedAt),
      state: 'ignored',
      body: event.body,
      deliveries: 0,
      cause: undefined,
      dueAt: 0,
    }
    table.add(entry)
    return entry
  }

  /** Counts a delivery, and gives its record unless the event is handled. */
  function deliver(event: NewEvent, receivedAt?: number): Entry | undefined {
    const isDuplicate = isHandled(event.key)
    const entry = isDuplicate ? all.get(event.key) : entryFor(event, receivedAt)
    if (entry) entry.deliveries++
    return isDuplicate ? undefined : entry
  }

  function replaceContent(entry: Entry, { type, body = entry.body }: NewEvent): void {
    update(entry, { type, body, bytes: body?.length ?? 0 })
  }

  function lease(entry: Entry, token: string, leaseMs: number): Claim {
    const now = Date.now()
    const isOwed = entry.state === 'waiting' || entry.state === 'dead'
    if (!owns(entry, { token }))
      update(entry, { state: 'running', token, claimedAt: now, isOwed, isStopping: false })
    entry.dueAt = now + leaseMs
    return claimOf(entry)
  }

  function ticketed(waitedMs: number, limit: number): Entry[] {
    const latest = Date.now() - waitedMs
    return [...active]
      .filter(({ state, dueAt }) => state === 'waiting' && dueAt > 0 && dueAt <= latest)
      .sort((a, b) => a.dueAt - b.dueAt)
      .slice(0, limit)
  }

  const unticketed = (limit: number): Entry[] =>
    [...active]
      .filter(hasNoTicket)
      .sort((a, b) => a.position - b.position)
      .slice(0, limit)

  return {
    ...memoryHistory(table),

    async accept(event, token, leaseMs) {
      const known = all.get(event.key)
      if (known?.token === token && known.state === 'running')
        return { claimed: lease(known, token, leaseMs) }
      if (known && !known.wasHandled && hasLapsed(known)) return { lapsed: claimOf(known) }
      const entry = deliver(event)
      if (!entry) return 'handled'
      if (entry.state === 'running') return 'busy'
      replaceContent(entry, event)
      return { claimed: lease(entry, token, leaseMs) }
    },

    async ignore(event) {
      deliver(event)
    },

    async enqueue(event) {
      const entry = deliver(event)
      if (!entry) return 'handled'
      if (entry.state === 'waiting') return 'owed'
      if (entry.state === 'running') return entry.isOwed ? 'owed' : 'busy'
      replaceContent(entry, event)
      update(entry, { state: 'waiting', attempts: 0, dueAt: Date.now() })
      return 'added'
    },

    async adopt(job) {
      const { attempts, lastError, cause, isDead, delayMs } = job
      const entry = deliver(job, job.receivedAt)
      if (!entry || active.has(entry) || (isDead && entry.state === 'dead')) return
      replaceContent(entry, job)
      const dueAt = delayMs > 0 ? Date.now() + delayMs : 0
      update(entry, { state: isDead ? 'dead' : 'waiting', attempts, lastError, cause, dueAt })
    },

    claim: async (keys, token, leaseMs) =>
      [...new Set(keys)].flatMap((key) => {
        const entry = all.get(key)
        const isDue = entry?.state === 'waiting' && entry.dueAt <= Date.now()
        if (!isDue && !owns(entry, { token })) return []
        return { ...lease(entry, token, leaseMs), body: entry.body as Uint8Array }
      }),

    async renew(held, leaseMs, isStopping) {
      const entry = all.get(held.key)
      if (!owns(entry, held)) return false
      Object.assign(entry, { dueAt: Date.now() + leaseMs, isStopping })
      return true
    },

    async settle({ delayMs, keepMs, keepsBody, ifLapsed, ...settled }) {
      const entry = all.get(settled.key)
      if (entry?.token !== settled.token) return false
      if (entry.state !== 'running') return !ifLapsed
      if (ifLapsed && !hasLapsed(entry)) return false
      update(entry, {
        ...settled,
        token: ifLapsed ? '' : settled.token,
        dueAt: Date.now() + delayMs,
        body: keepsBody ? entry.body : undefined,
        wasHandled: entry.wasHandled || settled.state === 'handled',
      })
      if (settled.state === 'handled') handled.add(entry.key, keepMs, table)
      return true
    },

    stateOf: async (key) => all.get(key)?.state ?? (handled.has(key) ? 'handled' : undefined),

    async survey() {
      const [longest] = ticketed(0, 1)
      return {
        hasLapsed: [...active].some(hasLapsed),
        hasUnticketed: [...active].some(hasNoTicket),
        longestWaitMs: longest ? Date.now() - longest.dueAt : 0,
      }
    },

    due: async (limit) =>
      ticketed(0, limit).map((entry) => ({ ...dueOf(entry), waitedMs: Date.now() - entry.dueAt })),

    async reissue(which, limit) {
      const entries = which === 'unticketed' ? unticketed(limit) : ticketed(which.waitedMs, limit)
      for (const entry of entries) update(entry, { dueAt: Date.now() })
      return entries.map(dueOf)
    },

    lapsed: async (limit) => [...active].filter(hasLapsed).slice(0, limit).map(claimOf),
  }
}
