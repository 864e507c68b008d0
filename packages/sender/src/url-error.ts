import { WebhookError } from '@openemail-webhooks/core'

// Customers read these, so none of them says what a name resolved to.
const MESSAGES = {
  url_invalid: 'This is not a valid URL. Enter one such as https://example.com/webhooks.',
  url_not_https: 'The URL must start with https://.',
  url_has_credentials: 'Remove the user name and password from the URL.',
  host_not_found: 'The host name could not be resolved. Check its spelling and its DNS records.',
  address_not_public:
    'The URL leads to a private, local or reserved address. Use one on the public internet.',
}

export type UrlErrorCode =
  'url_invalid' | 'url_not_https' | 'url_has_credentials' | 'host_not_found' | 'address_not_public'

/** Why a URL may not be called. Its `message` is fit to show to whoever entered the URL. */
export class EndpointUrlError extends WebhookError<UrlErrorCode> {
  override name = 'EndpointUrlError'

  constructor(code: UrlErrorCode, details?: { cause?: unknown }) {
    super(code, MESSAGES[code], details)
  }

  /** Also recognises an error from the other build, ES module or CommonJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof WebhookError && value.name === 'EndpointUrlError'
  }
}
