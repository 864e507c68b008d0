import type { FastifyReply, FastifyRequest } from 'fastify'

/**
 * When an async handler returns nothing, Fastify ends the response only if `request.socket` is
 * still open. That end is how a guard learns that the event was handled, so it must always come.
 */
export function answerEvenIfUnheard({ request, raw }: FastifyReply): void {
  const { socket } = request
  const hideHangUp = (): void => {
    if (raw.writableEnded) return
    const value = Object.create(socket, { destroyed: { value: false } })
    Object.defineProperty(request, 'socket', { value, configurable: true })
  }
  if (socket.destroyed) hideHangUp()
  else raw.once('close', hideHangUp)
}

/** Fastify drops a web stream whose client has left, and neither writes nor ends the response. */
export function failUnheardStream(
  request: FastifyRequest,
  { raw }: FastifyReply,
  payload: unknown,
  done: () => void,
): void {
  const isWebStream = payload instanceof ReadableStream || payload instanceof Response
  if (request.webhook && raw.destroyed && isWebStream) raw.destroy()
  done()
}
