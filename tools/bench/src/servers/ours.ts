import type { EventStore, HistoryOptions, Queue } from '@openemail-webhooks/core'
import { createReceiver, openEmailWebhook } from '@openemail-webhooks/express'
import express from 'express'
import { SECRET } from '../events.ts'
import type { App } from '../server.ts'

const options = { name: 'bench', secret: SECRET }

/** Accepts into the queue, with no worker. */
export function accepting<Tx>(store: EventStore<Tx>, queue: Queue): App {
  const receiver = createReceiver({
    ...options,
    store,
    queue,
    worker: false,
    on: { '*': () => {} },
  })
  return {
    listener: express().post('/hook', openEmailWebhook(receiver)),
    count: async () => (await receiver.queue.stats()).waiting,
  }
}

/** Handles inline, or through the queue if there is one. */
export function handling<Tx>(
  store: EventStore<Tx>,
  queue?: Queue,
  history: HistoryOptions = {},
): App {
  let handled = 0
  const inline = { ...options, store, history, on: { '*': () => handled++ } }
  return {
    listener: express().post(
      '/hook',
      openEmailWebhook(createReceiver(queue ? { ...inline, queue } : inline)),
    ),
    count: () => handled,
  }
}
