import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createReceiver } from '@openemail-webhooks/core'
import { sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import { sendEvent, signedRequest } from '@openemail-webhooks/testing'
import { onTestFinished } from 'vitest'

const event = (id, data = {}) => ({ secret: 'secret', type: 'email.bounced', id, data })

/** A receiver that only queues, unless `options` say otherwise. */
export function receiverOn(source, options = {}) {
  const outcomes = []
  const receiver = createReceiver({
    name: 'billing',
    secret: 'secret',
    store: sqliteStore(source),
    queue: sqliteQueue(source),
    worker: false,
    on: { '*': () => {} },
    onOutcome: (outcome) => outcomes.push(outcome),
    ...options,
  })
  return {
    receiver,
    send: async (id, data) => (await sendEvent(receiver, event(id, data))).status,
    lastFailure: () => outcomes.findLast(({ code }) => code),
    queued: async () => (await receiver.queue.list({ limit: 1000 })).jobs.map(({ id }) => id),
  }
}

/** The same in a process of its own, on the built packages. */
export async function startServer(file, { mode = 'queued', env = {} } = {}) {
  const child = fork(join(import.meta.dirname, 'fixtures/server.mjs'), [file, mode], {
    env: { ...process.env, ...env },
    execArgv: ['--no-warnings'],
  })
  const exited = once(child, 'exit')
  const kill = async () => {
    child.kill('SIGKILL')
    await exited
  }
  onTestFinished(kill)
  const url = `http://127.0.0.1:${(await once(child, 'message'))[0]}/`
  return {
    url,
    kill,
    send: async (id, data) => (await fetch(await signedRequest(url, event(id, data)))).status,
  }
}
