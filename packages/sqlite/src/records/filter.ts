import type { Query } from '@openemail-webhooks/core/backend'

/** A condition on a record, and the values of its parameters. */
export interface Filter {
  where: string
  values: unknown[]
}

export const IN_LIST = 'IN (SELECT value FROM json_each(?))'

/** The `+` keeps a condition from steering the planner, since each caller picks its own index. */
export function filterFor(query: Query): Filter {
  const conditions = Object.entries({
    [`+state ${IN_LIST}`]: JSON.stringify(query.states),
    [`+id ${IN_LIST}`]: query.ids && JSON.stringify(query.ids),
    '+type = ?': query.type,
    'instr(type, ?) = 1': query.typePrefix,
    '+tenant = ?': query.tenant,
    '+cause = ?': query.cause,
    '+position >= ?': query.from,
    '+position < ?': query.to,
  }).filter(([, value]) => value !== undefined)
  return {
    where: conditions.map(([condition]) => condition).join(' AND '),
    values: conditions.map(([, value]) => value),
  }
}
