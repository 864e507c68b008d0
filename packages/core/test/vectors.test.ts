import { existsSync, readFileSync } from 'node:fs'
import { verifyWebhookSignature } from '@openemail-webhooks/core'
import { github, shopify, slack, standardWebhooks, stripe } from '@openemail-webhooks/core/schemes'
import { available } from '@openemail-webhooks/test-servers'
import { afterEach, expect, test, vi } from 'vitest'
import { failureOf } from './deliver.ts'

const file = new URL('../../../../shared/vectors.json', import.meta.url)
const hasVectors = available(
  existsSync(file),
  "the vendors' published vectors",
  'put vectors.json in ../shared',
)
const schemes = {
  stripe,
  github,
  shopify,
  slack,
  svix: standardWebhooks,
  'standard-webhooks': standardWebhooks,
  'standard-webhooks-v1a': standardWebhooks,
}

// Some vectors are not events. These two refusals come only after the signature has matched.
const SIGNATURE_MATCHED = [undefined, 'payload_not_json']

afterEach(() => vi.useRealTimers())

test.skipIf(!hasVectors)('every published vector gives its stated result', async () => {
  const vectors = JSON.parse(readFileSync(file, 'utf8'))
  expect(vectors.length).toBeGreaterThan(0)
  for (const { scheme, secret, headers, body, timestamp, valid, source } of vectors) {
    vi.setSystemTime((timestamp ?? 0) * 1000)
    const codeFor = async (payload) =>
      (
        await failureOf(
          verifyWebhookSignature({ payload, headers, secret, scheme: schemes[scheme] }),
        )
      )?.code
    expect(valid ? SIGNATURE_MATCHED : ['signature_mismatch'], source).toContain(
      await codeFor(body),
    )
    expect(await codeFor(`${body} `), source).toBe('signature_mismatch')
  }
})
