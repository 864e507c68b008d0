// For authors of adapters.

export {
  type Endpoint,
  requireHandlerOrOn,
  requireSender,
  toEndpoint,
} from './receiver/endpoint.ts'
export type { NoSchemas, Schemas } from './receiver/handlers.ts'
export { dropRest, nodeChunks, takeBuffered, takeReplayed } from './receiver/node-stream.ts'
export type { ReceiverOptions, WebhookOptions } from './receiver/options.ts'
export type { ReceiverFactory } from './receiver/receiver.ts'
export {
  type BodyLimits,
  bodyAlreadyRead,
  bodyError,
  type Next,
  type Reply,
  type WebhookRequest,
} from './receiver/request.ts'
export { streamBody } from './receiver/stream-body.ts'
export { collectBody, readWebBody } from './receiver/web-reader.ts'
export { bytesOf } from './signature/bytes.ts'
export { headerGetter } from './signature/headers.ts'
