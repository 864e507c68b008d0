// A server with room for two waiting connections, which accepts none until its gate is opened.

import { createServer } from 'node:http'
import { workerData as gate, parentPort } from 'node:worker_threads'

const server = createServer((_req, res) => res.end())
server.listen({ host: '127.0.0.1', port: 0, backlog: 1 }, () => {
  parentPort.postMessage(server.address().port)
  Atomics.wait(gate, 0, 0)
})
