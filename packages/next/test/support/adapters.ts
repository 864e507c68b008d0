import { createRequire } from 'node:module'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import * as appRouter from '@openemail-webhooks/next'
import * as pagesRouter from '@openemail-webhooks/next/pages'
import { adapterSuite } from '@openemail-webhooks/testing/suites'
import { afterAll, beforeAll, describe, test, vi } from 'vitest'

/**
 * Runs the adapter suite through the built app's router. Its checks hold closures, so Next runs in
 * this process, and the app's `delegate` routes call what is mounted here.
 */
export function testAdapters(folder: string) {
  const mountedRoutes = []
  let next: { prepare; getRequestHandler; close }

  function listenerFor(prefix: string, route: unknown) {
    const index = mountedRoutes.push(route) - 1
    return (req, res) => {
      req.url = prefix + req.url
      req.headers['x-route'] = String(index)
      next.getRequestHandler()(req, res)
    }
  }

  const harnesses = {
    'App Router': {
      tenantOf: async (_request, { params }) => (await params).path[1],
      listener({ options, handler, answerStream }) {
        const guarded = async (event) =>
          new Response(answerStream && Readable.toWeb(answerStream()), {
            status: await handler(event),
          })
        return listenerFor('/delegate', appRouter.openEmailWebhook(options, handler && guarded))
      },
    },
    'Pages Router': {
      readsNodeRequest: true,
      tenantOf: (req) => req.query.path[1],
      listener({ options, handler, answerStream, hidesErrors }) {
        const guarded = async (event, _req, res) => {
          res.status(await handler(event))
          if (answerStream) answerStream().pipe(res)
          else res.end()
        }
        const route = pagesRouter.openEmailWebhook(options, handler && guarded)
        const hiding = (req, res) => route(req, res).catch(() => res.status(200).end())
        return listenerFor('/api/delegate', hidesErrors ? hiding : route)
      },
    },
  }

  describe('the adapter suite', () => {
    beforeAll(async () => {
      vi.stubGlobal('mountedRoutes', mountedRoutes)
      vi.stubEnv('NODE_ENV', 'production')
      vi.stubEnv('NEXT_TELEMETRY_DISABLED', '1')
      next = createRequire(join(folder, 'app'))('next')({ dir: folder, quiet: true })
      await next.prepare()
    })
    afterAll(() => next?.close())

    describe.each(Object.keys(harnesses))('%s', (router) => {
      for (const { name, run } of adapterSuite(harnesses[router])) test(name, run)
    })
  })
}
