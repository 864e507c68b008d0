// Compiled, never run. Each @ts-expect-error fails the compilation if its line stops being an error.

import {
  createReceiver,
  memoryStore,
  type OpenEmailEvent,
  type OpenEmailEventType,
  type Scheme,
  verifyWebhookSignature,
} from '@openemail-webhooks/core'
import { extendScheme, github, standardWebhooks, stripe } from '@openemail-webhooks/core/schemes'
import { openEmailWebhook, webhook } from '@openemail-webhooks/express'
import { openEmailWebhook as honoWebhook } from '@openemail-webhooks/hono'
import { openEmailWebhook as koaWebhook } from '@openemail-webhooks/koa'
import { postgresStore } from '@openemail-webhooks/postgres'
import { redisStore } from '@openemail-webhooks/redis'
import { type SqliteDatabase, sqliteQueue, sqliteStore } from '@openemail-webhooks/sqlite'
import express from 'express'
import { Hono } from 'hono'
import { Redis } from 'ioredis'
import Koa from 'koa'
import pg from 'pg'
import type Stripe from 'stripe'
import { z } from 'zod'

type Equal<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
/** `is<T>()(value)` compiles only if the value's type is exactly T. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Equal<Actual, Expected> extends true ? [] : [never]
) => void
// @ts-expect-error the check itself can fail
is<string>()(1 as number)

const base = { name: 'n', store: memoryStore() }

// Narrowing by event type
createReceiver({
  ...base,
  on: {
    'email.bounced': (event) => [is<'email.bounced'>()(event.type), is<unknown>()(event.data)],
    'domain.*': (event) => is<`domain.${string}`>()(event.type),
    'not.yet.known': (event) => is<string>()(event.id),
    '*': (event) => is<OpenEmailEventType | (string & {})>()(event.type),
  },
})
is<OpenEmailEvent>()(await verifyWebhookSignature({ payload: '', headers: {}, secret: 's' }))

// A schema's output
openEmailWebhook({
  ...base,
  schemas: {
    'email.bounced': z.object({ size: z.string().transform(Number) }),
    custom: z.string(),
  },
  on: {
    'email.bounced': (event) => is<number>()(event.data.size),
    custom: (event) => is<string>()(event.data),
    'email.sent': (event) => is<unknown>()(event.data),
  },
})
webhook({
  ...base,
  scheme: stripe,
  secret: 's',
  schemas: { 'invoice.paid': z.object({ total: z.number() }) },
  on: { 'invoice.paid': (event) => [is<number>()(event.data.total), is<string>()(event.id)] },
})
webhook({
  ...base,
  scheme: github,
  secret: 's',
  schemas: { push: z.object({ ref: z.string() }) },
  on: { push: (event) => is<string>()(event.ref) },
})

// A handler is typed by every schema that can run before it
const [any, family, exact] = [z.literal('any'), z.literal('family'), z.literal('exact')]
createReceiver({
  ...base,
  schemas: { 'email.*': family, 'email.bounced': exact },
  on: {
    'email.*': (event) => is<'family' | 'exact'>()(event.data),
    'email.sent': (event) => [is<'family'>()(event.data), is<'email.sent'>()(event.type)],
    'domain.*': (event) => is<unknown>()(event.data),
    '*': (event) => is<unknown>()(event.data),
  },
})
createReceiver({
  ...base,
  schemas: { '*': any, 'email.*': family, 'email.bounced': exact },
  on: {
    'email.bounced': (event) => is<'exact'>()(event.data),
    'email.sent': (event) => is<'family'>()(event.data),
    'domain.verified': (event) => is<'any'>()(event.data),
    'domain.*': (event) => is<'any'>()(event.data),
  },
})
createReceiver({
  ...base,
  schemas: { '*': any, 'email.*': family, 'email.bounced': exact },
  on: {
    '*': (event) => is<'any' | 'family'>()(event.data),
    'email.b*': (event) => is<'family' | 'exact'>()(event.data),
  },
})
openEmailWebhook({
  ...base,
  schemas: { 'email.*': family, 'email.bounced': exact },
  on: {
    'email.*': (event) => is<'family'>()(event.data),
    'email.bounced': (event) => is<'exact'>()(event.data),
  },
})
createReceiver({
  ...base,
  schemas: { '*': any, 'email.bounced': exact },
  on: { 'email.*': (event) => is<'any' | 'exact'>()(event.data) },
})
createReceiver({
  ...base,
  schemas: { 'email.bounced': exact },
  on: { 'email.*': (event) => is<unknown>()(event.data) },
})
webhook({
  ...base,
  scheme: github,
  secret: 's',
  schemas: { issues: z.object({ by: family }), 'issues.opened': z.object({ by: exact }) },
  on: { issues: (event) => is<'family' | 'exact'>()(event.by), '*': (event) => event.sender },
})
webhook({
  ...base,
  scheme: stripe as Scheme<Stripe.Event>,
  secret: 's',
  schemas: { 'invoice.*': family },
  on: {
    'invoice.paid': (event) => is<'family'>()(event.data),
    'charge.failed': (event) => is<Stripe.Charge>()(event.data.object),
  },
})

// An extended scheme keeps its event's type, unless it makes the payload bare
is<Scheme<Stripe.Event>>()(
  extendScheme(stripe as Scheme<Stripe.Event>, { id: (event) => event.id }),
)
webhook({
  ...base,
  scheme: extendScheme(standardWebhooks, { type: 'event_type', bare: true }),
  secret: 's',
  schemas: { paid: z.object({ total: z.number() }) },
  on: { paid: (event) => is<number>()(event.total) },
})

// The vendor's types, on the scheme or on one handler
webhook({
  ...base,
  scheme: stripe as Scheme<Stripe.Event>,
  secret: 's',
  on: { 'invoice.paid': (event) => is<Stripe.Invoice>()(event.data.object) },
})
webhook({
  ...base,
  scheme: stripe,
  secret: 's',
  on: { 'invoice.paid': (event: Stripe.InvoicePaidEvent) => event.data.object.total },
})

// tx by store
openEmailWebhook({
  name: 'n',
  store: sqliteStore('f'),
  on: { '*': (_, ctx) => ctx.once('s', (tx) => is<SqliteDatabase>()(tx)) },
})
openEmailWebhook({
  name: 'n',
  store: postgresStore(new pg.Pool()),
  on: { '*': (_, ctx) => ctx.once('s', (tx) => is<pg.PoolClient>()(tx)) },
})
// @ts-expect-error memoryStore has no transactions
openEmailWebhook({ ...base, on: { '*': (_, ctx) => ctx.once } })
// @ts-expect-error nor has Redis
openEmailWebhook({ name: 'n', store: redisStore(new Redis()), on: { '*': (_, ctx) => ctx.once } })
openEmailWebhook({
  name: 'n',
  store: sqliteStore('f'),
  // @ts-expect-error a step on SQLite is synchronous
  on: { '*': (_, ctx) => ctx.once('s', async () => {}) },
})

openEmailWebhook({
  name: 'n',
  store: sqliteStore('f'),
  on: { '*': (_, ctx) => ctx.once('s', (tx) => tx.prepare('').run()) },
})

// Mistakes in the options
// @ts-expect-error `on` needs `store`
openEmailWebhook({ name: 'n', on: {} })
// @ts-expect-error `store` needs `name`
openEmailWebhook({ store: memoryStore(), on: {} })
// @ts-expect-error `queue` needs `on`
openEmailWebhook({ ...base, queue: sqliteQueue('f') })
// @ts-expect-error `worker` needs `queue`
openEmailWebhook({ ...base, on: {}, worker: false })
// @ts-expect-error webhook() needs `secret`
webhook({ scheme: stripe })
// @ts-expect-error webhook() needs `scheme`
webhook({ secret: 's' })
// @ts-expect-error a parsed body cannot be verified
verifyWebhookSignature({ payload: {}, headers: {}, secret: 's' })

// The event is typed where each framework puts it
express().post('/', openEmailWebhook(), (req) => is<OpenEmailEvent>()(req.webhook))
new Koa().use(koaWebhook()).use((ctx) => is<OpenEmailEvent>()(ctx.state.webhook))
new Hono().post('/', honoWebhook(), (c) => c.json([is<OpenEmailEvent>()(c.var.webhook)].length))
