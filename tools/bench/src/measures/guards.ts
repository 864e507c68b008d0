import { interleave, type Measure, median, rowOf } from '../compare.ts'
import { start } from '../contender.ts'
import { HEADER, KiB, MiB, newEvent, request, SECRET, signature, tenantSecret } from '../events.ts'
import { answeredPerSecond, cpuMsEach, race, round } from '../race.ts'

const beside = "Stripe's verifier"
const unit = 'requests/s'

export const guard = (framework: string, title: string): Measure =>
  async function* () {
    const servers = await Promise.all(
      ['', 'Recipe', 'Empty'].map((kind) => start(`guards.${framework}${kind}`)),
    )
    for (const [bytes, count, target] of [
      [KiB, 15_000, 1.2],
      [10 * KiB, 4000, 1],
    ] as const) {
      const [ours = [], peer = [], empty = []] = await interleave(
        servers.map(
          (server) => async () => answeredPerSecond(await round(server, { count, bytes })),
        ),
      )
      const row = rowOf(
        { name: `Guard, ${title}, ${bytes / KiB} KiB`, beside, unit, target },
        ours,
        peer,
      )
      yield {
        ...row,
        note: `${Math.round((100 * median(ours)) / median(empty))}% of an empty route`,
      }
    }
    await Promise.all(servers.map((server) => server.stop()))
  }

export const refusals: Measure = async function* () {
  const body = newEvent(MiB)
  for (const [kind, headers] of [
    ['an unsigned', {}],
    ['a stale', { [HEADER]: signature(body, SECRET, 600) }],
  ] as const) {
    const prepared = request(body, headers)
    const label = {
      name: `Refusing ${kind} 1 MiB request`,
      beside: 'the recipe',
      unit: 'CPU ms',
      target: 0.5,
      isCost: true,
    }
    yield race(
      label,
      [['guards.express'], ['guards.expressRecipe']],
      { count: 300, connections: 4, status: 400, request: () => prepared },
      cpuMsEach,
    )
  }
}

export const tenants: Measure = async function* () {
  for (const count of [10_000, 100_000]) {
    const fromAnyTenant = (): Buffer => {
      const [tenant, body] = [Math.floor(Math.random() * count), newEvent(KiB)]
      return request(body, { [HEADER]: signature(body, tenantSecret(tenant)) }, `/hook/${tenant}`)
    }
    const label = {
      name: `Guard, Express, ${count.toLocaleString('en')} tenants`,
      beside,
      unit,
      target: 1,
    }
    yield race(
      label,
      [
        ['guards.tenants', String(count)],
        ['guards.tenantsRecipe', String(count)],
      ],
      { count: 15_000, request: fromAnyTenant },
    )
  }
}
