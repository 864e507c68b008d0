import { requireOption } from '../errors.ts'
import { environment } from '../platform.ts'
import { type ActiveKey, activeKeys, type Secrets } from '../signature/keys.ts'
import type { Scheme } from '../signature/scheme.ts'
import { within } from '../within.ts'
import type { AnyOptions } from './options.ts'
import type { WebhookRequest } from './request.ts'

export interface Credentials {
  tenant?: string | undefined
  /** Empty for an unknown tenant, whom no signature can then match. */
  keys: ActiveKey[]
}

function defaultSecrets({ env }: WebhookRequest): Secrets {
  const read = (name: string): string | undefined => Object(env)[name] ?? environment(name)
  return [read('OPENEMAIL_WEBHOOK_SECRET'), read('OPENEMAIL_WEBHOOK_SECRET_NEXT')]
}

/** Finds whose request this is, and which keys may have signed it. */
export function credentialsFinder(
  options: AnyOptions,
  scheme: Scheme<unknown>,
  maxWaitMs: number,
): (request: WebhookRequest) => Credentials | Promise<Credentials> {
  const { secret, tenant: tenantOf } = options
  // A secret that was given but is unset never falls back: the default is another endpoint's.
  const usesDefault = !('secret' in options)
  requireOption(
    !usesDefault || scheme.name === 'openEmail',
    'Pass `secret`: only OpenEmail has a default.',
  )
  requireOption(
    !tenantOf || typeof tenantOf === 'function',
    'Set `tenant` to a function of the request.',
  )

  const secretsFor = (request: WebhookRequest): Secrets | Promise<Secrets> =>
    typeof secret === 'function'
      ? secret(...request.args)
      : usesDefault
        ? defaultSecrets(request)
        : secret

  if (!tenantOf && typeof secret !== 'function') {
    return (request) => ({ keys: activeKeys(scheme, secretsFor(request) as Secrets) })
  }

  async function lookUp(request: WebhookRequest): Promise<Credentials> {
    const found = (await tenantOf?.(...request.args)) ?? ''
    requireOption(typeof found === 'string', '`tenant` must give a string.')
    if (tenantOf && !found) return { keys: [] }
    const secrets = await secretsFor(request)
    const isUnknown =
      tenantOf && typeof secret === 'function' && [secrets].flat().every((entry) => entry == null)
    return { tenant: found || undefined, keys: isUnknown ? [] : activeKeys(scheme, secrets) }
  }
  return (request) => within(maxWaitMs, 'lookup', lookUp(request))
}
