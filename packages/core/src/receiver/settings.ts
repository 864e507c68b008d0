import { numberOption, requireKnown, requireOption } from '../errors.ts'
import { printable } from '../printable.ts'
import { KEEP_MS, keepsEvents, leaseMsFrom, STORES } from '../processor/options.ts'
import { openEmail } from '../schemes/openemail.ts'
import type { Scheme } from '../signature/scheme.ts'
import { DEFAULT_TOLERANCE_SECONDS } from '../signature/verify.ts'
import type { Context, StandardSchema } from './handlers.ts'
import type { AnyOptions } from './options.ts'
import type { Outcome } from './outcome.ts'
import { reporter } from './report.ts'
import type { BodyLimits } from './request.ts'
import { router } from './router.ts'

export type AnyHandler = (event: unknown, ctx: Context<unknown>) => unknown

/** The options, checked and with every default filled in. */
export interface Settings {
  name: string | undefined
  isGuard: boolean
  store: AnyOptions['store']
  scheme: Scheme<unknown>
  toleranceSeconds: number
  bodyLimits: BodyLimits
  /** How long a request may wait on the lookup and the store together. */
  maxWaitMs: number
  leaseMs: number
  handlerTimeoutMs: number
  keepMs: number
  handlerFor(type: string): AnyHandler | undefined
  schemaFor(type: string): StandardSchema | undefined
  report(outcome: Outcome): void
}

const OPTIONS: string[] = [
  'secret',
  'scheme',
  'tenant',
  'path',
  'schemas',
  'on',
  'store',
  'name',
  'queue',
  'worker',
  'history',
  'onOutcome',
  'toleranceSeconds',
  'maxBodyBytes',
  'bodyTimeoutSeconds',
  'handlerTimeoutSeconds',
  'claimSeconds',
] satisfies (keyof AnyOptions)[]

/** A function, a Map or a misplaced `*` would match no type, and every event would be ignored. */
const isTable = (
  table: object = {},
  isEntry: (entry: Record<string, unknown>) => unknown,
): boolean =>
  !Object.getPrototypeOf(Object.getPrototypeOf(table) ?? Object.prototype) &&
  Object.entries(table).every(([pattern, entry]) => !/\*./.test(pattern) && isEntry(entry))

/** A misspelt type matches nothing, and its events are ignored. It may also be new, so it is let be. */
function warnOfUnknownTypes({ name, types, actions }: Scheme<unknown>, table: object = {}): void {
  for (const pattern of Object.keys(table)) {
    if (types && !types.some(router({ [pattern]: true }, actions)))
      console.warn(
        `[webhook] ${printable(pattern)} matches no documented type of ${name}. Check its spelling.`,
      )
  }
}

export function settingsFrom(options: AnyOptions): Settings {
  requireOption(typeof options === 'object', 'Pass options, such as { secret }.')
  requireKnown('a receiver', options, OPTIONS)
  const { scheme = openEmail, on, store, name, queue, path, schemas } = options
  requireOption(scheme?.read, 'Import `scheme` from @openemail-webhooks/core/schemes.')
  requireOption(
    store ? keepsEvents(store) || store.claim : !on,
    `\`on\` needs a \`store\`: ${STORES}, or memoryStore() in tests.`,
  )
  requireOption(
    !store || (name && typeof name === 'string'),
    "`store` needs a `name` for this endpoint, such as 'billing'.",
  )
  requireOption(
    !/^sender(-streaks)?:/.test(name ?? ''),
    "A `name` that starts with 'sender:' or 'sender-streaks:' is a sender's. Choose another.",
  )
  requireOption(!queue || on, '`queue` needs `on`, with the handlers that its worker runs.')
  requireOption(store || !options.history, '`history` needs a `store` to keep it in.')
  // A pattern would match nothing, and a guard that matches nothing lets everything through.
  requireOption(
    path === undefined || /^\/[^:*{[(?#]*$/.test(path),
    "Set `path` to a plain path such as '/webhooks'. For parameters, mount on a route.",
  )
  requireOption(
    isTable(on, (handler) => typeof handler === 'function'),
    "Set `on` to an object such as { 'email.*': handler }. Each entry must be a function.",
  )
  requireOption(
    isTable(schemas, (schema) => schema?.['~standard']),
    'Each entry of `schemas` must be a Standard Schema.',
  )
  warnOfUnknownTypes(scheme, { ...on, ...schemas })

  const milliseconds = (
    option: 'bodyTimeoutSeconds' | 'handlerTimeoutSeconds',
    fallback: number,
  ): number => Math.round(numberOption(option, options[option], fallback, 0.01) * 1000)
  const toleranceSeconds = numberOption(
    'toleranceSeconds',
    options.toleranceSeconds,
    DEFAULT_TOLERANCE_SECONDS,
    0,
    1e10,
  )
  return {
    name,
    isGuard: !on,
    scheme,
    store,
    toleranceSeconds,
    bodyLimits: {
      maxBytes: numberOption(
        'maxBodyBytes',
        options.maxBodyBytes ?? scheme.maxBodyBytes,
        5 * 1024 * 1024,
        1,
        5e8,
      ),
      timeoutMs: milliseconds('bodyTimeoutSeconds', 30),
    },
    maxWaitMs: Math.min(scheme.deadlineMs / 2, 2500),
    leaseMs: leaseMsFrom(options.claimSeconds),
    handlerTimeoutMs: milliseconds('handlerTimeoutSeconds', 600),
    keepMs: Math.max(KEEP_MS, Math.ceil(toleranceSeconds * 2000)),
    handlerFor: router(on as Record<string, AnyHandler>, scheme.actions),
    schemaFor: router(schemas, scheme.actions),
    report: reporter(options.onOutcome),
  }
}
