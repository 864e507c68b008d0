export { type Migration, migrations, schemaSql } from './store/migrations/index.ts'
export { postgresStore } from './store/postgres-store.ts'
