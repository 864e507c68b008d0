import { type Queue, WebhookConfigError } from '@openemail-webhooks/core'
import { wrongUsage } from '../input/files.ts'

/** A queue that was already there. Looking never creates one. */
export interface Backend {
  queue: Queue
  close(): Promise<unknown>
}

export const CONNECT_TIMEOUT_MS = 5000

export const WHICH_NAME = "the receiver's `name`, or sender:NAME for a sender"

export const noSuchQueue = (name: string, where: string): WebhookConfigError =>
  wrongUsage(
    `This database has no queue named ${JSON.stringify(name)}, and none was created. Check ${where}, and that --name is ${WHICH_NAME}.`,
  )

/** Drivers are optional peers, so that nobody installs those of a database they do not use. */
export async function driver<Module>(loading: Promise<Module>, install: string): Promise<Module> {
  try {
    return await loading
  } catch (error) {
    if (!/MODULE_NOT_FOUND$/.test(Object(error).code)) throw error
    throw new WebhookConfigError(
      'driver_missing',
      `This queue needs its driver, installed beside this command: npm install ${install}`,
    )
  }
}
