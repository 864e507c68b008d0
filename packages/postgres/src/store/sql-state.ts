const MAX_TRIES = 10

export const sqlState = (error: unknown): string => String(Object(error).code)

/** Bad data, a broken constraint or a size limit can be one item's fault. Nothing else can. */
export const isOutage = (error: unknown): boolean => !/^(22|23|54)...$/.test(sqlState(error))

/** Repeats work that Postgres rolled back to settle a deadlock or a serialization conflict. */
export async function despiteConflicts<T>(work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work()
    } catch (error) {
      if (tries === MAX_TRIES || !['40001', '40P01'].includes(sqlState(error))) throw error
    }
  }
}
