export type { Check } from './suites/check.ts'
