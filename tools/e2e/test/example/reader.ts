// What docs/example.md leaves to its reader. Both read `world.json`, which the test rewrites.

import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { NonRetryableError } from '@openemail-webhooks/express'

const world = () => JSON.parse(readFileSync('world.json', 'utf8'))

export const secretsOf = async (tenant) => new Map(Object.entries(world().secrets)).get(tenant)

export async function updateCrm(recipient, signal) {
  while (world().crm === 'slow') await sleep(20, undefined, { signal })
  if (world().crm === 'refusing') throw new NonRetryableError('The CRM refused.')
  console.log(`updated ${recipient}`)
}
