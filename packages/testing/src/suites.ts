export { type AdapterApp, type AdapterHarness, adapterSuite } from './suites/adapter.ts'
export type { Check } from './suites/check.ts'
export { queueSuite } from './suites/queue.ts'
export { type StepProbe, storeSuite } from './suites/store.ts'
