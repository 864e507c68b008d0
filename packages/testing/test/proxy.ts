import { once } from 'node:events'
import { createConnection, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A loopback proxy before a test server. New connections go to whichever `server` is set. */
export async function proxyTo(server) {
  const pairs = new Set()
  const listener = createServer({ allowHalfOpen: true }, (near) => {
    const far = createConnection(proxy.server.port, '127.0.0.1')
    pairs.add([near, far])
    near.on('error', () => far.destroy()).pipe(far)
    far.on('error', () => near.destroy()).pipe(near)
  }).listen(0, '127.0.0.1')
  await once(listener, 'listening')

  const proxy = {
    server,
    url: server.url.replace(`:${server.port}`, `:${listener.address().port}`),
    /** The connections that are open now stay open, and carry nothing more. */
    silence() {
      for (const [near, far] of pairs) {
        near.unpipe(far).resume()
        far.unpipe(near).resume()
      }
    },
    cut() {
      for (const socket of [...pairs].flat()) socket.destroy()
    },
  }
  onTestFinished(() => {
    listener.close()
    proxy.cut()
  })
  return proxy
}
