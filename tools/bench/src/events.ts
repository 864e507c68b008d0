import { createHmac, randomUUID } from 'node:crypto'

export const SECRET = 'whsec_YmVuY2htYXJrIHNlY3JldCwgbm90IHJlYWw='
export const HEADER = 'x-openemail-signature'
export const KiB = 1024
export const MiB: number = KiB * KiB

const dataBySize = new Map<number, string>()

/** Nested records with some text that is not ASCII, as real payloads have. */
function dataOf(bytes: number): string {
  const rows: string[] = []
  for (let size = 110; size + 80 < bytes; size += Buffer.byteLength(rows.at(-1) as string) + 1) {
    const index = rows.length
    rows.push(
      JSON.stringify({
        to: `user${index}@example.com`,
        code: 500 + (index % 54),
        hard: index % 3 === 0,
        note: index % 5 ? 'mailbox full' : 'boîte pleine',
      }),
    )
  }
  return `{"recipients":[${rows}]}`
}

/** An event of about this size, with an id that has never been used. */
export function newEvent(bytes: number): string {
  if (!dataBySize.has(bytes)) dataBySize.set(bytes, dataOf(bytes))
  return `{"id":"${randomUUID()}","type":"email.bounced","createdAt":"2027-01-01T00:00:00Z","data":${dataBySize.get(bytes)}}`
}

export function signature(body: string, secret: string = SECRET, ageSeconds = 0): string {
  const timestamp = Math.floor(Date.now() / 1000) - ageSeconds
  return `t=${timestamp},v1=${createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex')}`
}

/** A whole HTTP request, ready for the socket. */
export function request(body: string, headers: Record<string, string>, path = '/hook'): Buffer {
  const all = {
    host: '127.0.0.1',
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
    ...headers,
  }
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`)
  return Buffer.from(`POST ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body}`)
}

export function signedRequest(
  bytes: number,
  headers: Record<string, string> = {},
  path?: string,
): Buffer {
  const body = newEvent(bytes)
  return request(body, { [HEADER]: signature(body), ...headers }, path)
}

export const tenantSecret = (tenant: number): string => `${SECRET}-${tenant}`
