import type { Queue } from '@openemail-webhooks/core'
import { requireOption } from '@openemail-webhooks/core/backend'
import { type Boss, bossQueue } from './boss.ts'
import { ticketsOn } from './tickets.ts'
import { moveFormerJobs } from './version-1.ts'

const ignore = (): void => {}

/**
 * Has pg-boss spread the work among machines, while the store keeps the events. It starts the boss
 * on first use; stop it yourself, after closing the receiver.
 *
 * @example
 * const queue = pgBossQueue(new PgBoss({ connectionString: process.env.DATABASE_URL }))
 */
export function pgBossQueue(boss: Boss): Queue {
  requireOption(
    typeof boss?.findJobs === 'function',
    'Give pgBossQueue an instance of pg-boss 12: pgBossQueue(new PgBoss({ connectionString })).',
  )
  // An unheard 'error' ends the process, and any outage brings one. Our calls report their own.
  boss.off('error', ignore)
  boss.on('error', ignore)

  return {
    link(name, host) {
      const queue = bossQueue(boss, name)
      const tickets = ticketsOn(queue, host)
      return {
        tickets,
        migrate: () => moveFormerJobs(queue, host),
        async close() {
          queue.close()
          await tickets.removed()
        },
      }
    },
  }
}
