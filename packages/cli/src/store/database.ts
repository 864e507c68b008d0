import { type EventStore, WebhookConfigError } from '@openemail-webhooks/core'
import type { Records } from '@openemail-webhooks/core/backend'

/** A connection to a store. Making one creates nothing in the database. */
export interface Database {
  store: EventStore<unknown>
  /** Moves in the events that a queue of format version 1 kept beside the store. */
  migrate?(name: string, records: Records): Promise<void>
  close(): Promise<unknown>
}

export const CONNECT_TIMEOUT_MS = 5000

/** Drivers are optional peers, so that nobody installs those of a database they do not use. */
export async function ifInstalled<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  try {
    return await loading
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test(Object(error).code)) throw error
    return undefined
  }
}

export const driverMissing = (install: string): WebhookConfigError =>
  new WebhookConfigError(
    'driver_missing',
    `This database needs its driver, installed beside this command: npm install ${install}`,
  )
