export type { Check } from './suites/check.ts'
export { type AdapterApp, type AdapterHarness, adapterSuite } from './suites/adapter.ts'
