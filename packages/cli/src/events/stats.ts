import { type Report, table, withProgress } from '../output.ts'
import { type StoreOptions, withViews } from '../store/views.ts'

export async function stats(options: StoreOptions): Promise<Report> {
  const counts = await withViews(options, ({ queue }) => withProgress('Counting', queue.stats()))
  const rows = Object.entries(counts).map(([state, count]) => [state, String(count)])
  return { ok: true, data: counts, lines: table(rows) }
}
