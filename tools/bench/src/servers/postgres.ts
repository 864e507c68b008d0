import { openEmailWebhook } from '@openemail-webhooks/express'
import { postgresStore } from '@openemail-webhooks/postgres'
import { pgBossQueue } from '@openemail-webhooks/postgres/queue'
import express from 'express'
import pg from 'pg'
import { PgBoss } from 'pg-boss'
import { SECRET } from '../events.ts'
import type { MakeApp } from '../server.ts'
import { accepting, handling } from './ours.ts'
import { recipe } from './recipe.ts'

const poolOn = (connectionString: string): pg.Pool => new pg.Pool({ connectionString })
const countIn = (pool: pg.Pool, rows: string) => async (): Promise<number> =>
  Number((await pool.query(`SELECT count(*) FROM ${rows}`)).rows[0].count)

async function peerBoss(connectionString: string): Promise<PgBoss> {
  const boss = await new PgBoss({ connectionString, schema: 'peer' }).start()
  await boss.createQueue('webhooks')
  return boss
}

export const accept: MakeApp = (url) =>
  accepting(postgresStore(poolOn(url)), pgBossQueue(new PgBoss(url)))
export const inline: MakeApp = (url) => handling(postgresStore(poolOn(url)))
export const queued: MakeApp = (url) =>
  handling(postgresStore(poolOn(url)), pgBossQueue(new PgBoss(url)))

export const once: MakeApp = async (url) => {
  const pool = poolOn(url)
  await pool.query('CREATE TABLE effects (id text)')
  const webhook = openEmailWebhook({
    name: 'bench',
    secret: SECRET,
    store: postgresStore(pool),
    on: {
      '*': ({ id }, ctx) =>
        ctx.once('write', (tx) => tx.query('INSERT INTO effects VALUES ($1)', [id])),
    },
  })
  return { listener: express().post('/hook', webhook), count: countIn(pool, 'effects') }
}

export const acceptRecipe: MakeApp = async (url) => {
  const boss = await peerBoss(url)
  return {
    listener: recipe((event) => boss.send('webhooks', event, { id: event.id })),
    count: countIn(poolOn(url), 'peer.job'),
  }
}

export const queuedRecipe: MakeApp = async (url) => {
  const boss = await peerBoss(url)
  let handled = 0
  await boss.work(
    'webhooks',
    { batchSize: 500, burstWhenBatchFull: true, pollingIntervalSeconds: 0.5 },
    async (jobs) => {
      handled += jobs.length
    },
  )
  return {
    listener: recipe((event) => boss.send('webhooks', event, { id: event.id })),
    count: () => handled,
  }
}

const SEEN = 'CREATE TABLE seen (id text PRIMARY KEY, done boolean)'
const PEER_EFFECTS = 'CREATE TABLE marks (id text PRIMARY KEY); CREATE TABLE peer_effects (id text)'

async function claimed(pool: pg.Pool, id: string, work?: () => Promise<void>): Promise<void> {
  const claim = await pool.query({
    name: 'claim',
    text: 'INSERT INTO seen VALUES ($1, false) ON CONFLICT DO NOTHING',
    values: [id],
  })
  if (!claim.rowCount) return
  await work?.()
  await pool.query({
    name: 'complete',
    text: 'UPDATE seen SET done = true WHERE id = $1',
    values: [id],
  })
}

async function writeOnce(pool: pg.Pool, id: string): Promise<void> {
  const client = await pool.connect()
  await client.query('BEGIN')
  const mark = await client.query({
    name: 'mark',
    text: 'INSERT INTO marks VALUES ($1) ON CONFLICT DO NOTHING',
    values: [id],
  })
  if (mark.rowCount) await client.query('INSERT INTO peer_effects VALUES ($1)', [id])
  await client.query('COMMIT')
  client.release()
}

export const inlineRecipe: MakeApp = async (url) => {
  const pool = poolOn(url)
  await pool.query(SEEN)
  return {
    listener: recipe(({ id }) => claimed(pool, id)),
    count: countIn(pool, 'seen WHERE done'),
  }
}

/** The same guarantees as ours: a claim, so that slow work runs once, the step, and a completion. */
export const stepsRecipe: MakeApp = async (url) => {
  const pool = poolOn(url)
  await pool.query(`${SEEN}; ${PEER_EFFECTS}`)
  return {
    listener: recipe(({ id }) => claimed(pool, id, () => writeOnce(pool, id))),
    count: countIn(pool, 'peer_effects'),
  }
}

export const onceRecipe: MakeApp = async (url) => {
  const pool = poolOn(url)
  await pool.query(PEER_EFFECTS)
  return { listener: recipe(({ id }) => writeOnce(pool, id)), count: countIn(pool, 'peer_effects') }
}
