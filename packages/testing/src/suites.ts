export { type AdapterApp, type AdapterHarness, adapterSuite } from './suites/adapter.ts'
export type { Check } from './suites/check.ts'
export { type QueueSuiteOptions, queueSuite } from './suites/queue.ts'
export { historySuite, type StepProbe, storeSuite } from './suites/store.ts'
