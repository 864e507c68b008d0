import { once } from 'node:events'
import { bodyParser } from '@koa/bodyparser'
import Router from '@koa/router'
import Koa from 'koa'
import { store, webhooks } from './webhooks.ts'

const router = new Router({ prefix: '/suppressions' })
  .get('/', (ctx) => {
    ctx.body = store.db.prepare('SELECT * FROM suppressions ORDER BY address').all()
  })
  .post('/check', (ctx) => {
    const { address } = Object(ctx.request.body)
    if (typeof address !== 'string') ctx.throw(400, 'Send { "address": "name@example.com" }.')
    const find = store.db.prepare('SELECT 1 FROM suppressions WHERE address = ?')
    ctx.body = { suppressed: find.get(address.trim().toLowerCase()) !== undefined }
  })

const port = Number(process.env.PORT ?? 3000)
const server = new Koa()
  .use(webhooks)
  .use(bodyParser())
  .use(router.routes())
  .listen(port, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${port}`))

const GRACE_MS = 10_000

async function shutDown(): Promise<void> {
  // A keep-alive connection outlives `server.close()`, so each is closed once it falls idle.
  setInterval(() => server.closeIdleConnections(), 50)
  setTimeout(() => server.closeAllConnections(), GRACE_MS)
  // Handlers that outlast the grace are aborted, and their events stay queued for the next start.
  await Promise.all([once(server.close(), 'close'), webhooks.close({ graceMs: GRACE_MS })])
  await store.close()
  process.exit()
}
process.once('SIGINT', shutDown).once('SIGTERM', shutDown)
