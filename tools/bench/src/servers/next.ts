import next from 'next'
import type { MakeApp } from '../server.ts'

/** Serves a production build whose routes count their events on globalThis. */
export const built: MakeApp = async (dir) => {
  const counter = Object.assign(globalThis, { handled: 0 })
  const app = next({ dir })
  await app.prepare()
  const handle = app.getRequestHandler()
  return { listener: (req, res) => handle(req, res), count: () => counter.handled }
}
