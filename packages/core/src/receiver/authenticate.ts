import { WebhookError } from '../errors.ts'
import { checkHeaders, matchSecret } from '../signature/verify.ts'
import { deadlineIn, type TimeLeft } from '../within.ts'
import { emptyShare, hold, release } from './body-budget.ts'
import { credentialsFinder } from './credentials.ts'
import type { AnyOptions } from './options.ts'
import { bodyError, type WebhookRequest } from './request.ts'
import type { Settings } from './settings.ts'

/** A body that one of the receiver's secrets has signed. */
export interface Authentic {
  body: Uint8Array
  tenant: string | undefined
  secretIndex: number
  timeLeft: TimeLeft
}

/** Checks the headers, reads the body and matches a secret. It rejects for anything else. */
export function authenticator(
  options: AnyOptions,
  { scheme, bodyLimits, maxWaitMs, toleranceSeconds }: Settings,
): (request: WebhookRequest) => Promise<Authentic> {
  const credentialsOf = credentialsFinder(options, scheme, maxWaitMs)
  const { maxBytes, timeoutMs } = bodyLimits

  return async (request) => {
    const { header } = request
    if (request.method !== 'POST')
      throw new WebhookError('method_not_allowed', 'Send webhooks with POST.')
    const claimed = checkHeaders(scheme, header, toleranceSeconds)
    const encoding = header('content-encoding')
    if (encoding && encoding.toLowerCase() !== 'identity') throw bodyError('body_compressed')
    if (Number(header('content-length')) > maxBytes) throw bodyError('body_too_large')

    const share = emptyShare(maxBytes)
    try {
      const body = await request.readBody({ maxBytes, timeoutMs, share })
      if (body.length > maxBytes) throw bodyError('body_too_large')
      if (!hold(share, body.length)) throw bodyError('receiver_overloaded')
      const timeLeft = deadlineIn(maxWaitMs)
      const { tenant, keys } = await credentialsOf(request)
      const secretIndex = await matchSecret(claimed, body, keys, header)
      return { body, tenant, secretIndex, timeLeft }
    } finally {
      release(share)
    }
  }
}
