import { text } from 'node:stream/consumers'
import { openEmailWebhook } from '@openemail-webhooks/node'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import { test } from 'vitest'

const suite = adapterSuite({
  isMiddleware: true,
  readsNodeRequest: true,
  tenantOf: (req) => req.url.split('/')[2],
  listener({ options, mount, handler, answerStream }) {
    const answer = async (event, _req, res) => {
      res.statusCode = await handler(event)
      if (answerStream) answerStream().pipe(res)
      else res.end()
    }
    const hook = openEmailWebhook(options, handler && answer)
    return (req, res) => {
      const rest = async () =>
        req.url === '/echo' ? res.end(await text(req)) : res.writeHead(404).end()
      if (mount === 'app') hook(req, res, rest)
      else if (/^\/(hook|tenants\/\w+)$/.test(req.url)) hook(req, res)
      else rest()
    }
  },
})
for (const { name, run } of suite) test(name, run)
