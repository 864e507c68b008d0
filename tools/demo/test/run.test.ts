import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { report } from '../src/report.ts'
import { startDemo } from '../src/start-demo.ts'

test('the demo run passes', async () => {
  const { stdout, exitCode } = await execa('node', ['--import', 'tsx', 'tools/demo/src/main.ts'], {
    reject: false,
  })
  expect(stdout).toContain('4 of 4 demos passed')
  expect(stdout.match(/ ok$/gm)).toHaveLength(24)
  expect(exitCode).toBe(0)
})

test('it fails on a receiver that acts on whatever it is sent', async () => {
  const listed = []
  const server = createServer(async (req, res) => {
    if (req.method === 'GET') return res.end(JSON.stringify(listed))
    const { data, address } = await json(req)
    if (address)
      return res.end(JSON.stringify({ suppressed: listed.some((row) => row.address === address) }))
    listed.push({ address: data.recipient })
    res.writeHead(204).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  const { passed, text } = await report(['trusting'], async () => ({
    url: `http://127.0.0.1:${server.address().port}`,
    secret: 'unchecked',
    output: () => '',
    stop: async () => server.close(),
  }))
  expect(passed).toBe(false)
  const wrong = [...text.matchAll(/^trusting +(\w+).*WRONG$/gm)].map(([, request]) => request)
  expect(wrong).toEqual(['repeated', 'forged', 'stale', 'oversized'])
  expect(server.listening).toBe(false)
})

test('it fails, with the log, on a demo that cannot start', async () => {
  const { passed, text } = await report(['express'], (name) =>
    startDemo(name, { NODE_OPTIONS: '--require ./missing.cjs' }),
  )
  expect(passed).toBe(false)
  expect(text).toMatch(/did not start.*missing\.cjs/s)
})
