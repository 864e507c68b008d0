/** `claimed`: the work is yours. `busy`: someone else has it. `handled`: it is done. */
export type ClaimState = 'claimed' | 'busy' | 'handled'

/**
 * The small interface for deduplicating in a database of your own, behind a guard or inline. It keeps
 * no history, and cannot serve a queue.
 *
 * Each method is one atomic conditional write, on the store's own clock.
 * A key is 64 hex digits; a token is a UUID, new for each claim. A token owns
 * its key until it completes or releases, or until its lease lapses and another claim takes over.
 */
export interface Store<Tx = never> {
  /** Takes the key if it is new, released, lapsed or no longer kept. */
  claim(key: string, token: string, leaseMs: number): Promise<ClaimState>
  /** Renews the lease. False if the token no longer owns the key. */
  extend(key: string, token: string, leaseMs: number): Promise<boolean>
  /** Durably marks the key handled. False if the token no longer owns it. */
  complete(key: string, token: string, keepMs: number): Promise<boolean>
  /** Frees the key for another try, if the token owns it. */
  release(key: string, token: string): Promise<void>
  /**
   * SQL stores only. Commits `work` and the step's marker (64 hex digits) in one transaction, or
   * skips it if the marker is there. Rejects, having written nothing, with `work`'s own error or
   * with `unavailable('store', cause)` in an outage.
   * Markers outlive releases, lapses and pruning until the key is completed. Resolves to false,
   * having written nothing, if the token no longer owns the key.
   */
  step?(key: string, token: string, marker: string, work: (tx: Tx) => unknown): Promise<boolean>
}
