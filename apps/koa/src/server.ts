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

async function shutDown(): Promise<void> {
  server.close()
  // Running handlers get ten seconds to finish. The rest stay queued for the next start.
  await webhooks.close()
  server.closeAllConnections()
  await store.close()
}
process.once('SIGINT', shutDown).once('SIGTERM', shutDown)
