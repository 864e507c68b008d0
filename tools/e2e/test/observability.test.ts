import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createReceiver, memoryStore } from '@openemail-webhooks/core'
import { sqliteQueue } from '@openemail-webhooks/sqlite'
import { runQueue, sendEvent } from '@openemail-webhooks/testing'
import { metrics, SpanStatusCode, trace } from '@opentelemetry/api'
import {
  AggregationTemporality,
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from '@opentelemetry/sdk-metrics'
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base'
import { expect, onTestFinished, test, vi } from 'vitest'
import { samplesIn } from '../src/samples.ts'

/** The page's own block, saved where its imports resolve. */
function importRecipe() {
  const { code } = samplesIn('docs/observability.md').find(({ file }) => file === 'lib/observe.ts')
  const folder = mkdtempSync(join(import.meta.dirname, '../.recipe-'))
  writeFileSync(join(folder, 'observe.ts'), code)
  return import(join(folder, 'observe.ts')).finally(() => rmSync(folder, { recursive: true }))
}

test('the OpenTelemetry recipe gives a measurement and a span for each outcome', async () => {
  const spanExporter = new InMemorySpanExporter()
  const tracing = new BasicTracerProvider({
    spanProcessors: [new SimpleSpanProcessor(spanExporter)],
  })
  const metricExporter = new InMemoryMetricExporter(AggregationTemporality.CUMULATIVE)
  const metering = new MeterProvider({
    readers: [new PeriodicExportingMetricReader({ exporter: metricExporter })],
  })
  trace.setGlobalTracerProvider(tracing)
  metrics.setGlobalMeterProvider(metering)
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())

  const secret = 'whsec_observed'
  const receiver = createReceiver({
    secret,
    name: 'billing',
    store: memoryStore(),
    queue: sqliteQueue(':memory:'),
    worker: { maxAttempts: 2 },
    on: { 'email.sent': () => sleep(50), 'email.bounced': () => Promise.reject(new Error('down')) },
    onOutcome: (await importRecipe()).observe,
  })
  const event = { secret, data: { to: 'private@example.com' } }
  await sendEvent(receiver, { ...event, id: 'evt_1', type: 'email.sent' })
  await sendEvent(receiver, { ...event, id: 'evt_2', type: 'email.bounced' })
  await sendEvent(receiver, { ...event, type: 'forged.type', forged: true })
  await runQueue(receiver)
  await receiver.close()
  await Promise.all([tracing.forceFlush(), metering.shutdown()])

  const [{ dataPoints }] = metricExporter.getMetrics().at(-1).scopeMetrics[0].metrics
  const counts = dataPoints.map(
    ({ attributes, value }) =>
      `${attributes['webhook.outcome']} ${attributes['webhook.type']} ${value.count}`,
  )
  expect(counts.sort()).toEqual([
    'dead email.bounced 1',
    'failed email.bounced 1',
    'handled email.sent 1',
    'queued email.bounced 1',
    'queued email.sent 1',
    'refused undefined 1',
  ])

  const spans = spanExporter.getFinishedSpans()
  const spanOf = (kind) => spans.find(({ attributes }) => attributes['webhook.outcome'] === kind)
  expect(spans).toHaveLength(6)
  expect(spanOf('dead')).toMatchObject({
    name: 'webhook worker',
    attributes: { 'webhook.id': 'evt_2', 'webhook.attempt': 2, 'error.type': 'handler_failed' },
    status: { code: SpanStatusCode.ERROR, message: 'down' },
    events: [{ name: 'exception' }],
  })
  const [seconds, nanoseconds] = spanOf('handled').duration
  expect(seconds + nanoseconds / 1e9).toBeGreaterThan(0.02)

  expect(log).toHaveBeenCalledTimes(3)
  const recorded = [
    dataPoints,
    spans.map(({ attributes, events }) => [attributes, events]),
    log.mock.calls,
  ]
  expect(JSON.stringify(recorded)).not.toMatch(/whsec_|private@/)
})
