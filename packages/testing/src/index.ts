export { runQueue } from './run-queue.ts'
export { type Answer, type SendOptions, sendCopies, sendEvent } from './send-event.ts'
export { type EventOptions, type SignedEvent, signEvent, signedRequest } from './sign-event.ts'
