import type { FastifyReply } from 'fastify'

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
