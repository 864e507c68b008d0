import { startPostgres, startRedis } from '@openemail-webhooks/test-servers'
import type { Label, Measure, Row } from '../compare.ts'
import { KiB } from '../events.ts'
import { handledPerSecond, p50Ms, type Result, race, type Traffic } from '../race.ts'
import { type Backend, TITLES } from '../stores.ts'

type Side = [backend: Backend, server: string]

const ACCEPT_RECIPES = { sqlite: 'one insert', postgres: 'pg-boss `send`', redis: 'BullMQ `add`' }
const BACKENDS = Object.keys(TITLES) as Backend[]
const unit = 'events/s'

/** Each side gets a new database server, which syncs before it answers. */
async function onNewServers(
  label: Label,
  sides: [Side, Side],
  traffic: Traffic,
  score?: (result: Result) => number,
): Promise<Row> {
  const servers = await Promise.all(
    sides.map(([backend]) =>
      ({ sqlite: undefined, postgres: startPostgres, redis: startRedis })[backend]?.(),
    ),
  )
  try {
    const contender = (index: 0 | 1): [string, string | undefined] => [
      sides[index].join('.'),
      servers[index]?.url,
    ]
    return await race(label, [contender(0), contender(1)], traffic, score)
  } finally {
    await Promise.all(servers.map((server) => server?.stop()))
  }
}

const besideRecipe = (backend: Backend, server: string): [Side, Side] => [
  [backend, server],
  [backend, `${server}Recipe`],
]

export const accept = (backend: Backend): Measure =>
  async function* () {
    const label = {
      name: `Queued accept, ${TITLES[backend]}`,
      beside: ACCEPT_RECIPES[backend],
      unit,
    }
    const sides = besideRecipe(backend, 'accept')
    yield onNewServers(
      { ...label, target: { sqlite: 3.5, postgres: 4, redis: 1 }[backend] },
      sides,
      { count: 6000 },
    )
    if (backend === 'sqlite') {
      yield onNewServers(
        { ...label, name: `${label.name}, a connection per request`, target: 3 },
        sides,
        { count: 5000, reconnect: true },
      )
    }
    yield onNewServers({ ...label, name: `${label.name}, 10 KiB`, target: 1 }, sides, {
      count: 2000,
      bytes: 10 * KiB,
    })
  }

export const endToEnd: Measure = async function* () {
  for (const [ours, peer, target] of [
    ['sqlite', 'redis', 2],
    ['sqlite', 'postgres', 2],
    ['postgres', 'postgres', 1],
    ['redis', 'redis', 1],
  ] as const) {
    const label = {
      name: `Accepted and handled, ${TITLES[ours]}`,
      beside: peer === 'redis' ? 'BullMQ' : 'pg-boss',
      unit,
      target,
    }
    yield onNewServers(
      label,
      [
        [ours, 'queued'],
        [peer, 'queuedRecipe'],
      ],
      { count: 6000 },
      handledPerSecond,
    )
  }
}

export const inline = (backend: Backend): Measure =>
  async function* () {
    const label = {
      name: `Inline, ${TITLES[backend]}`,
      beside: 'a claim and a completion',
      unit,
      target: backend === 'redis' ? 1 : 2,
    }
    yield onNewServers(label, besideRecipe(backend, 'inline'), { count: 6000 })
  }

export const latency: Measure = async function* () {
  for (const backend of BACKENDS) {
    for (const way of ['accept', 'inline']) {
      const label = {
        name: `p50 on one connection, ${TITLES[backend]}, ${way}`,
        beside: 'its recipe',
        unit: 'ms',
        target: 1.2,
        isCost: true,
      }
      yield onNewServers(label, besideRecipe(backend, way), { count: 1000, connections: 1 }, p50Ms)
    }
  }
}

export const steps: Measure = async function* () {
  for (const backend of ['sqlite', 'postgres'] as const) {
    const label = {
      name: `Inline with \`ctx.once\`, ${TITLES[backend]}`,
      beside: 'marker and write in one transaction',
      unit,
      target: 1,
    }
    yield onNewServers(label, besideRecipe(backend, 'once'), { count: 4000 })
  }
  const label = {
    name: 'Inline with `ctx.once`, Postgres',
    beside: 'that, between a claim and a completion',
    unit,
    target: 1,
  }
  yield onNewServers(
    label,
    [
      ['postgres', 'once'],
      ['postgres', 'stepsRecipe'],
    ],
    { count: 3000 },
  )
}
