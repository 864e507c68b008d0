import type { Query } from '@openemail-webhooks/core/backend'
import { STATE_LIST } from './columns.ts'

/** A query as SQL: the lists of one index that can hold its events, and what to take from each. */
export interface Search {
  /** A table with the column `list`. */
  lists: string
  /** The condition on a record `r`, given a `list`. */
  matches: string
  /** `$1` is the name's id, and `$2` the states. */
  values: unknown[]
}

const listBy = (column: string): string => `list_of(r.name_id, r.state, r.${column}) COLLATE "C"`

const listsOf = (value: string): string =>
  `(SELECT list_of($1, state, ${value}) AS list FROM unnest($2::text[]) AS state)`

/** Hops through the index from each value with the prefix to the next, and reads nothing between. */
function listsStarting(column: string, prefix: string): string {
  const first = (bound: string): string => `(
    SELECT ${listBy(column)} FROM records AS r
    WHERE ${listBy(column)} ${bound} AND r.${column} IS NOT NULL ORDER BY 1 LIMIT 1)`
  return `(
    WITH RECURSIVE hop (prefix, list) AS (
      SELECT list, ${first('>= list')} FROM ${listsOf(prefix)} AS starts
      UNION ALL
      SELECT prefix, ${first('> list')} FROM hop WHERE starts_with(list, prefix))
    SELECT list FROM hop WHERE starts_with(list, prefix))`
}

export function searchFor(
  nameId: string,
  query: Query,
  { needsCause }: { needsCause?: boolean } = {},
): Search {
  const values: unknown[] = [nameId, query.states]
  const param = (value: unknown, type: string): string => `$${values.push(value)}::${type}`
  const given = (value: unknown, type = 'text'): string | false =>
    value !== undefined && param(value, type)

  const ids = given(query.ids, 'text[]')
  const [type, prefix, tenant, cause] = [
    query.type,
    query.typePrefix,
    query.tenant,
    query.cause,
  ].map((value) => given(value))

  /** The index that is likely to have the shortest lists. */
  function choose(): [index: string, lists: string] {
    if (ids)
      return [
        `list_of(r.name_id, '', r.id) COLLATE "C"`,
        `(SELECT DISTINCT list_of($1, '', id) AS list FROM unnest(${ids}) AS id)`,
      ]
    if (cause) return [listBy('cause'), listsOf(cause)]
    if (tenant) return [listBy('tenant'), listsOf(tenant)]
    if (type) return [listBy('type'), listsOf(type)]
    if (prefix) return [listBy('type'), listsStarting('type', prefix)]
    if (needsCause) return [listBy('cause'), listsStarting('cause', "''")]
    return [STATE_LIST, listsOf("''")]
  }

  const [index, lists] = choose()
  const conditions = [
    `${index} = list`,
    `r.position >= ${param(query.from, 'bigint')} AND r.position < ${param(query.to, 'bigint')}`,
    'r.state = ANY ($2::text[])',
    ids && `r.id = ANY (${ids})`,
    type && `r.type = ${type}`,
    prefix && `starts_with(r.type, ${prefix})`,
    tenant && `r.tenant = ${tenant}`,
    cause && `r.cause = ${cause}`,
    needsCause && 'r.cause IS NOT NULL',
  ]
  return { lists, matches: conditions.filter(Boolean).join(' AND '), values }
}
