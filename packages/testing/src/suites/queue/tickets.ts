import { strict as assert } from 'node:assert'
import type { Ticket, Tickets } from '@openemail-webhooks/core/backend'
import { eventually, sleep } from '../check.ts'
import { newKey } from '../store/calls.ts'

const newTicket = (issuedAt: number): Ticket => ({
  v: 2,
  issuedAt,
  events: [{ key: newKey(), bytes: 10, crashes: 0 }],
})
const atOnce = (tickets: Ticket[]): Parameters<Tickets['send']>[0] =>
  tickets.map((ticket) => ({ ticket, delayMs: 0 }))

async function takeAll(tickets: Tickets): Promise<Ticket[]> {
  const taken = await tickets.take(7)
  assert.ok(taken.length <= 7, 'It gave more tickets than were asked for.')
  return taken.length ? [...taken, ...(await takeAll(tickets))] : []
}

/** The sweep hides a queue that drops or doubles from its users, so these look at it directly. */
export const TICKETS: Record<string, (link: () => Promise<Tickets>) => Promise<void>> = {
  async 'each ticket that is sent is taken once, by one of two takers'(link) {
    const [one, other] = [await link(), await link()]
    const sent = Array.from({ length: 60 }, (_, index) => newTicket(index))
    await Promise.all([one.send(atOnce(sent.slice(0, 59))), other.send(atOnce(sent.slice(59)))])
    const taken = (await Promise.all([takeAll(one), takeAll(other)])).flat()
    await sleep(100)
    taken.push(...(await takeAll(one)))
    assert.deepEqual(
      taken.sort((a, b) => a.issuedAt - b.issuedAt),
      sent,
    )
  },

  async 'tickets are taken oldest first, and the queue knows when none is due'(link) {
    const tickets = await link()
    assert.equal(await tickets.isEmpty(), true)
    const sent = [1, 2, 3].map(newTicket)
    for (const ticket of sent) await tickets.send(atOnce([ticket]))
    for (const ticket of sent) {
      assert.equal(await tickets.isEmpty(), false)
      assert.deepEqual(await tickets.take(1), [ticket])
    }
    assert.equal(await tickets.isEmpty(), true)
  },

  async 'a delayed ticket comes when it is due, and not before'(link) {
    const tickets = await link()
    const [soon, late] = [newTicket(1), newTicket(2)]
    const sentAt = performance.now()
    await tickets.send([
      { ticket: late, delayMs: 3_600_000 },
      { ticket: soon, delayMs: 1200 },
    ])
    const taken: Ticket[] = []
    await eventually('a ticket comes', async () => taken.push(...(await tickets.take(5))))
    assert.ok(performance.now() - sentAt > 1100, 'It came early.')
    assert.deepEqual([taken, await tickets.isEmpty()], [[soon], true])
  },
}
