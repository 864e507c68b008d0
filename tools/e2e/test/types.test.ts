import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { typeCheck } from '../src/type-check.ts'

test('the published types narrow, infer and refuse as documented', () => {
  const expectations = readFileSync(new URL('types/expectations.ts', import.meta.url), 'utf8')
  expect(typeCheck('types', { 'expectations.ts': expectations })).toBe('')
})

test('given a store and no name, the compiler says that `name` is missing', () => {
  const adapters = ['express', 'koa', 'fastify', 'hono', 'next', 'next/pages', 'node']
  const calls = [
    ['core', 'createReceiver', ''],
    ...adapters.flatMap((adapter) => [
      [adapter, 'openEmailWebhook', ''],
      [adapter, 'webhook', "scheme: stripe, secret: 's',"],
    ]),
  ].flatMap((call) => ['', 'on: {},'].map((on) => [...call, on]))
  const files = calls.map(([from, called, sender, on], index) => [
    `${index}.ts`,
    `import { stripe } from '@openemail-webhooks/core/schemes'
    import { ${called} } from '@openemail-webhooks/${from}'
    import { postgresStore } from '@openemail-webhooks/postgres'
    import pg from 'pg'
    ${called}({ ${sender} ${on} store: postgresStore(new pg.Pool()) })`,
  ])
  const complaints = typeCheck('no-name', Object.fromEntries(files))
    .trim()
    .split(/\n(?=\S)/)
  expect(complaints.map((text) => text.split('\n').at(-1))).toEqual(
    calls.map(() => expect.stringContaining("Property 'name' is missing")),
  )
})
