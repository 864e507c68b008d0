import { createSocket } from 'node:dgram'
import dns from 'node:dns'
import { once } from 'node:events'
import { WebhookError } from '@openemail-webhooks/core'
import { checkEndpointUrl, EndpointUrlError } from '@openemail-webhooks/sender'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { drySender } from './support.ts'

const PUBLIC = '93.184.216.34'
const ONES = 'ffff:ffff:ffff:ffff:ffff:ffff'

// The public address below, the first, the last, and the public address above.
const RANGES = [
  [null, '0.0.0.0', '0.255.255.255', '1.0.0.0'],
  ['9.255.255.255', '10.0.0.0', '10.255.255.255', '11.0.0.0'],
  ['100.63.255.255', '100.64.0.0', '100.127.255.255', '100.128.0.0'],
  ['126.255.255.255', '127.0.0.0', '127.255.255.255', '128.0.0.0'],
  ['169.253.255.255', '169.254.0.0', '169.254.255.255', '169.255.0.0'],
  ['172.15.255.255', '172.16.0.0', '172.31.255.255', '172.32.0.0'],
  ['191.255.255.255', '192.0.0.0', '192.0.0.255', '192.0.1.0'],
  ['192.0.1.255', '192.0.2.0', '192.0.2.255', '192.0.3.0'],
  ['192.88.98.255', '192.88.99.0', '192.88.99.255', '192.88.100.0'],
  ['192.167.255.255', '192.168.0.0', '192.168.255.255', '192.169.0.0'],
  ['198.17.255.255', '198.18.0.0', '198.19.255.255', '198.20.0.0'],
  ['198.51.99.255', '198.51.100.0', '198.51.100.255', '198.51.101.0'],
  ['203.0.112.255', '203.0.113.0', '203.0.113.255', '203.0.114.0'],
  ['223.255.255.255', '224.0.0.0', '239.255.255.255', null],
  [null, '240.0.0.0', '255.255.255.255', null],
].flatMap((row) => [row, row.map((address) => address && `64:ff9b::${address}`)])
RANGES.push(
  [null, '::', `1fff:ffff:${ONES}`, '2000::'],
  [`3fff:ffff:${ONES}`, '4000::', `ffff:ffff:${ONES}`, null],
  [`2000:ffff:${ONES}`, '2001::', `2001:1ff:${ONES}`, '2001:200::'],
  [`2001:db7:${ONES}`, '2001:db8::', `2001:db8:${ONES}`, '2001:db9::'],
  [`2001:ffff:${ONES}`, '2002::', `2002:ffff:${ONES}`, '2003::'],
  [`3ffe:ffff:${ONES}`, '3fff::', `3fff:fff:${ONES}`, '3fff:1000::'],
)

/** The address as a name's answer, and as a literal. */
const urlsOf = (address) => [
  'https://hooks.test/',
  `https://${address.includes(':') ? `[${address}]` : address}/`,
]

async function expectRefused(url, code, options = {}) {
  const guard = { resolve: () => [PUBLIC], ...options }
  await expect(checkEndpointUrl(url, guard)).rejects.toMatchObject({ code })
  const { deliver, dialled } = drySender(guard)
  expect(await deliver(url)).toMatchObject({ ok: false, code })
  expect(dialled).toEqual([])
}

async function expectPassed(url, options) {
  await checkEndpointUrl(url, options)
  const { deliver, dialled } = drySender(options)
  await deliver(url)
  expect(dialled).toHaveLength(1)
  return dialled[0]
}

test.each(RANGES)('after %s, refuses %s to %s', async (below, first, last, above) => {
  for (const address of [first, last])
    for (const url of urlsOf(address))
      await expectRefused(url, 'address_not_public', { resolve: () => [address] })
  for (const address of [below, above].filter(Boolean))
    for (const url of urlsOf(address)) await expectPassed(url, { resolve: () => [address] })
})

test.each([
  '2130706433',
  '017700000001',
  '0177.0.0.1',
  '0x7f000001',
  '0x7f.0.0.1',
  '127.1',
  '10.1',
  '0',
  '127.0.0.1.',
  '%31%32%37.0.0.1',
  '①②⑦.0.0.1',
  '[::1]',
  '[::ffff:127.0.0.1]',
  '[::ffff:a00:1]',
  '[::127.0.0.1]',
  `[::ffff:${PUBLIC}]`,
  '[2002:7f00:1::]',
  '[64:ff9b:1::808:808]',
  '[64:ff9b::1:808:808]',
  '[fe80::1]',
  '[fd00::1]',
])('refuses the literal %s', (host) => expectRefused(`https://${host}/`, 'address_not_public'))

test.each([
  ['http://hooks.test/', 'url_not_https'],
  ['ftp://hooks.test/', 'url_not_https'],
  ['https://user:word@hooks.test/', 'url_has_credentials'],
  ['https://:word@hooks.test/', 'url_has_credentials'],
  ['https://user@hooks.test/', 'url_has_credentials'],
  ['hooks.test/in', 'url_invalid'],
  ['https://hooks.test:0/', 'url_invalid'],
  ['', 'url_invalid'],
  [undefined, 'url_invalid'],
])('refuses %s as %s', (url, code) => expectRefused(url, code))

test.each([
  [[PUBLIC, '10.0.0.1']],
  [['10.0.0.1', PUBLIC]],
  [[PUBLIC, 'fe80::1%eth0']],
  [[PUBLIC, '::ffff:10.0.0.1']],
])('refuses a name that answers %j', (addresses) =>
  expectRefused('https://hooks.test/', 'address_not_public', { resolve: () => addresses }),
)

test.each([
  ['nothing', () => []],
  ['another name', () => ['internal.test']],
  ['an address in octal', () => ['0177.0.0.1']],
  ['an error', () => Promise.reject(new Error('SERVFAIL'))],
])('refuses a name whose resolver gives %s', (_what, resolve) =>
  expectRefused('https://hooks.test/', 'host_not_found', { resolve }),
)

test('gives up on a resolver that hangs', async () => {
  const options = { resolve: () => new Promise(() => {}), timeoutMs: 50 }
  await expect(checkEndpointUrl('https://hooks.test/', options)).rejects.toMatchObject({
    code: 'host_not_found',
  })
})

test('asks once for each connection, and dials the answer that it checked', async () => {
  const answers = [[PUBLIC, '2606:2800::1'], ['10.0.0.1']]
  const { deliver, dialled } = drySender({ resolve: () => answers.shift() })
  await deliver('https://hooks.test/')
  expect(await deliver('https://hooks.test/')).toMatchObject({ code: 'address_not_public' })
  expect(dialled).toEqual([{ addresses: [PUBLIC, '2606:2800::1'], port: 443 }])
})

test('a refusal is recognisable, and does not reveal the address', async () => {
  const options = { resolve: () => ['10.9.8.7'] }
  const error = await checkEndpointUrl('https://hooks.test/', options).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(EndpointUrlError)
  expect(error).toBeInstanceOf(WebhookError)
  expect(new WebhookError('sender_closed', '')).not.toBeInstanceOf(EndpointUrlError)
  expect(error.message).not.toContain('10.9.8.7')
})

describe('allow', () => {
  test('a range lets in its own addresses only', async () => {
    const options = { allow: ['10.1.0.0/16', '::1'], resolve: () => ['10.1.0.1', '10.2.0.1'] }
    const target = await expectPassed('http://10.1.255.255/', options)
    expect(target).toEqual({ addresses: ['10.1.255.255'], port: 80 })
    await expectPassed('https://[::1]/', options)
    await expectRefused('https://10.2.0.0/', 'address_not_public', options)
    await expectRefused('https://hooks.test/', 'address_not_public', options)
    await expectRefused(`http://${PUBLIC}/`, 'url_not_https', options)
    await expectRefused('https://user@10.1.0.1/', 'url_has_credentials', options)
  })

  test('a name lets in that name only', async () => {
    const options = { allow: ['Hooks.test'], resolve: () => ['10.0.0.1'] }
    await expectPassed('http://hooks.test/', options)
    for (const host of ['a.hooks.test', 'hooks.test.other.test', '10.0.0.1'])
      await expectRefused(`https://${host}/`, 'address_not_public', options)
  })

  test.each(
    [true, 'localhost', ['*'], [''], ['10.0.0.0/33'], ['10.1'], ['localhost:3000'], [1]].map(
      (allow) => [allow],
    ),
  )('refuses %j', (allow) => expect(() => drySender({ allow })).toThrow('Set allow to a list'))
})

describe('the default resolver', () => {
  /** Points Node's resolver at a name server on loopback. Records are bytes, by query type. */
  async function serveDns(records) {
    const server = createSocket('udp4').on('message', (query, { port }) => {
      const question = query.subarray(12, query.indexOf(0, 12) + 5)
      const type = question.at(-3)
      const data = records[type]
      if (data === 'silence') return
      const head = [query[0], query[1], 0x81, 0x80, 0, 1, 0, data ? 1 : 0, 0, 0, 0, 0]
      const answer = data ? [0xc0, 12, 0, type, 0, 1, 0, 0, 0, 0, 0, data.length, ...data] : []
      server.send(Buffer.from([...head, ...question, ...answer]), port, '127.0.0.1')
    })
    await once(server.bind(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    dns.promises.setServers([`127.0.0.1:${server.address().port}`])
  }
  const [A, AAAA] = [1, 28]
  const ipv4 = PUBLIC.split('.').map(Number)
  const options = { resolve: undefined }

  test('is content with one family', async () => {
    await serveDns({ [A]: ipv4 })
    expect((await expectPassed('https://hooks.test/', options)).addresses).toEqual([PUBLIC])
  })

  test('does not wait out a family that gets no answer', async () => {
    await serveDns({ [A]: ipv4, [AAAA]: 'silence' })
    await expect(checkEndpointUrl('https://hooks.test/')).resolves.toBeUndefined()
  })

  test('checks both families', async () => {
    await serveDns({ [A]: ipv4, [AAAA]: [0xfd, ...Array(15).fill(1)] })
    await expectRefused('https://hooks.test/', 'address_not_public', options)
  })

  test('reports a name with no address', async () => {
    await serveDns({})
    await expectRefused('https://hooks.test/', 'host_not_found', options)
  })

  test('leaves localhost and allowed names to the system', async () => {
    await serveDns({})
    const lookup = vi.spyOn(dns.promises, 'lookup').mockResolvedValue([{ address: '127.0.0.1' }])
    onTestFinished(() => lookup.mockRestore())
    await expectRefused('https://localhost/', 'address_not_public', options)
    await expectPassed('http://app/', { ...options, allow: ['app'] })
  })
})
