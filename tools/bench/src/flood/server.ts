// Serves one app on loopback. It sends its port, then answers each message with its peak RSS in MiB.

import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { APPS, type App } from './apps.ts'
import { NEXT_FOLDER } from './next-app.ts'

const server = createServer(await (APPS[process.argv[2] as string] as App).listener(NEXT_FOLDER))
server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }, () =>
  process.send?.((server.address() as AddressInfo).port),
)
process.on('message', () => process.send?.(Math.round(process.resourceUsage().maxRSS / 1024)))
process.on('disconnect', () => process.exit())
