// pnpm bench [word ...] runs the measures whose names hold any of the words, or all of them.

import { writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { hasPostgres, hasRedis } from '@openemail-webhooks/test-servers'
import { chartOf } from './chart.ts'
import { type Measure, ROUNDS, type Row } from './compare.ts'
import { accept, endToEnd, inline, latency, steps } from './measures/backends.ts'
import { backfill, drain, queueList } from './measures/backlog.ts'
import { failingEndpoints } from './measures/failing-endpoints.ts'
import { guard, refusals, tenants } from './measures/guards.ts'
import { history } from './measures/history.ts'
import { next } from './measures/next.ts'
import { sender } from './measures/sender.ts'
import { bundleSize, coldStart } from './measures/start-up.ts'
import { headerGrowth, schemes, verification } from './measures/verify.ts'
import { CACHE } from './scratch.ts'
import { HEADING, isMissed, lineOf } from './table.ts'

const WITH_SERVERS: Record<string, Measure> = {
  'accept-postgres': accept('postgres'),
  'accept-redis': accept('redis'),
  'end-to-end': endToEnd,
  'inline-postgres': inline('postgres'),
  'inline-redis': inline('redis'),
  drain,
  once: steps,
  latency,
  'history-postgres': history('postgres'),
  'history-redis': history('redis'),
  'failing-endpoints': failingEndpoints,
}

const MEASURES: Record<string, Measure> = {
  'accept-sqlite': accept('sqlite'),
  'inline-sqlite': inline('sqlite'),
  ...(hasPostgres() && hasRedis() ? WITH_SERVERS : {}),
  'guard-express': guard('express', 'Express'),
  'guard-koa': guard('koa', 'Koa'),
  'guard-hono': guard('hono', 'Hono'),
  'guard-fastify': guard('fastify', 'Fastify'),
  'guard-node': guard('node', 'node:http'),
  'guard-next': next,
  tenants,
  refusals,
  verify: verification,
  schemes,
  headers: headerGrowth,
  backfill,
  sender,
  'history-sqlite': history('sqlite'),
  'queue-list': queueList,
  'cold-start': coldStart,
  bundle: bundleSize,
}

const words = process.argv.slice(2)
const chosen = Object.entries(MEASURES).filter(
  ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
)
if (chosen.length === 0) {
  console.error(`No such measure. Choose from: ${Object.keys(MEASURES).join(', ')}`)
  process.exit(2)
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}, ${ROUNDS} rounds\n\n${HEADING}`,
)
const rows: Row[] = []
for (const [, measure] of chosen) {
  for await (const row of measure()) {
    rows.push(row)
    console.log(lineOf(row))
  }
}
console.log(
  `\n${rows.filter(isMissed).length} of ${rows.filter(({ target }) => target).length} targets missed.`,
)

const durable = rows.filter(({ unit, name }) => unit === 'events/s' && !/KiB|backfill/.test(name))
if (durable.length > 0) writeFileSync(join(CACHE, 'performance.svg'), chartOf(durable))
