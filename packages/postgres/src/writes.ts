/** An SQL expression that makes its transaction wait for the disk. A stricter setting is kept. */
export const DURABLY = `CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`

const MAX_TRIES = 10

export const sqlState = (error: unknown): string => String(Object(error).code)

/** Bad data, a broken constraint or a size limit can be one item's fault. Nothing else can. */
export const isOutage = (error: unknown): boolean => !/^(22|23|54)...$/.test(sqlState(error))

/** Repeats a statement that Postgres rolled back to settle a deadlock or a serialization conflict. */
export async function despiteConflicts<T>(statement: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await statement()
    } catch (error) {
      if (tries === MAX_TRIES || !['40001', '40P01'].includes(sqlState(error))) throw error
    }
  }
}
