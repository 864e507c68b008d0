import { WebhookConfigError } from '../errors.ts'

export const formatTooNew = (what: string, found: unknown, known: number): WebhookConfigError =>
  new WebhookConfigError(
    'format_too_new',
    `${what} has format version ${found}, and this release reads version ${known}. It was left untouched. Upgrade the openemail-webhooks packages.`,
  )
