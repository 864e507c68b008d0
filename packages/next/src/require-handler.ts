import { WebhookConfigError } from '@openemail-webhooks/core'

/** With neither, an event would have nowhere to go. With both, the handler would never run. */
export function requireHandlerOrOn({ isGuard }: { isGuard: boolean }, handler: unknown): void {
  if (isGuard !== (typeof handler === 'function')) {
    throw new WebhookConfigError(
      'option_invalid',
      'Pass either `on` in the options or a handler after them, and not both.',
    )
  }
}
