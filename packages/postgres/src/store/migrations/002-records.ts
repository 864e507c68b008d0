import { arrivalsSql } from './002/arrivals.ts'
import { formerReleaseSql } from './002/former-release.ts'
import { leasesSql } from './002/leases.ts'
import { stepsSql } from './002/steps.ts'
import { tablesSql } from './002/tables.ts'

/** Adds a record for each event. It rewrites no row, so it is quick however much is stored. */
export const recordsSql: string = [
  tablesSql,
  formerReleaseSql,
  arrivalsSql,
  leasesSql,
  stepsSql,
  'INSERT INTO openemail_webhooks.format VALUES (2);\n',
].join('\n')
