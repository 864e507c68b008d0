export { postgresStore } from './store/postgres-store.ts'
export { schemaSql } from './store/schema.ts'
