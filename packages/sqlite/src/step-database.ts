import type { SqliteDatabase } from './driver.ts'

const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/g
const TRIGGER = /\bCREATE\s+(?:TEMP\w*\s+)?TRIGGER\b[\s\S]*?;\s*END\b/gi
const CONTROL = /(?:^|;)\s*(?:BEGIN|COMMIT|END|ROLLBACK(?!\s+(?:TRANSACTION\s+)?TO\b))\b/i

/** Whether the SQL begins or ends a transaction. Savepoints do neither. */
const controlsTransaction = (text: unknown): boolean =>
  CONTROL.test(String(text).replace(QUOTED_OR_COMMENT, ' ').replace(TRIGGER, 'TRIGGER'))

type Call = (method: PropertyKey, args: unknown[], proceed: () => unknown) => unknown

/** Native methods need the real object as `this`, and some return it for chaining. */
function intercept<T extends object>(target: T, call: Call): T {
  const proxy = new Proxy(target, {
    get(_, key) {
      const member = Reflect.get(target, key)
      if (typeof member !== 'function' || key === 'constructor') return member
      return (...args: unknown[]) => {
        const result = call(key, args, () => member.apply(target, args))
        return result === target ? proxy : result
      }
    },
  })
  return proxy
}

/** The database as a step gets it: `beforeRun` sees every call first, and may throw. */
export function stepDatabase(
  db: SqliteDatabase,
  beforeRun: (controlsTransaction: boolean) => void,
): SqliteDatabase {
  return intercept(db, (method, [text], proceed) => {
    beforeRun(method === 'exec' && controlsTransaction(text))
    if (method !== 'prepare') return proceed()
    // Libraries prepare COMMIT ahead of need, so only its use counts.
    const isControl = controlsTransaction(text)
    return intercept(proceed() as object, (_method, _args, run) => {
      beforeRun(isControl)
      return run()
    })
  })
}
