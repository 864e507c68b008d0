/** A queue in memory that carries tickets, as pg-boss and BullMQ do. */
export function ticketQueue(change = (sent) => sent) {
  const lines = new Map()
  return {
    isVolatile: true,
    link(name) {
      if (!lines.has(name)) lines.set(name, new Set())
      const line = lines.get(name)
      const due = () => [...line].filter(({ dueAt }) => dueAt <= performance.now())
      const tickets = {
        pollMs: 20,
        isEmpty: async () => due().length === 0,
        async send(sent) {
          for (const { ticket, delayMs } of change(sent))
            line.add({ ticket, dueAt: performance.now() + delayMs })
        },
        take: async (count) =>
          due()
            .slice(0, count)
            .map((entry) => line.delete(entry) && entry.ticket),
      }
      return { tickets, async close() {} }
    },
  }
}

/** A queue whose workers look in the store, as SQLite's do. */
export const storeQueue = () => ({
  isVolatile: true,
  link: () => ({ tickets: undefined, async close() {} }),
})
