// For authors of adapters on Node's request and response.

export { readNodeBody } from './read-body.ts'
export { refuseSuccess } from './refuse-success.ts'
export { discardBody, writeReply } from './reply.ts'
export { nodeRequest } from './request.ts'
export { serve } from './serve.ts'
