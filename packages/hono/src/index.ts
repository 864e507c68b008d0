import { createReceiver as createAnyReceiver } from '@openemail-webhooks/core'
import type { ReceiverFactory } from '@openemail-webhooks/core/adapter'
import type { Context } from 'hono'

export {
  memoryStore,
  NonRetryableError,
  WebhookConfigError,
  WebhookSignatureError,
} from '@openemail-webhooks/core'
export {
  openEmailWebhook,
  type WebhookMiddleware,
  type WebhookVariables,
  webhook,
} from './middleware.ts'

export const createReceiver: ReceiverFactory<[c: Context]> = createAnyReceiver as ReceiverFactory<
  [c: Context]
>
