// Reads headers as people paste them. Each is looked for by name, so the rest may be any text.

export type Header = (name: string) => string | undefined

/** `name: value` lines from objects, from lists of pairs, and from a HAR's `{ name, value }`. */
function linesOf(json: unknown, name = ''): string[] {
  if (typeof json !== 'object' || json === null) return [`${name}: ${json ?? ''}`]
  if (Array.isArray(json)) {
    return json.flatMap((item) =>
      Array.isArray(item) ? linesOf(item[1], item[0]) : linesOf(item, name),
    )
  }
  if ('name' in json && 'value' in json) return linesOf(json.value, String(json.name))
  return Object.entries(json).flatMap(([key, value]) =>
    /^response/i.test(key) ? [] : linesOf(value, key),
  )
}

function plainText(pasted: string): string {
  try {
    return linesOf(JSON.parse(pasted)).join('\n')
  } catch {
    return (
      pasted
        .replace(/\r\n?/g, '\n')
        .replace(/[‘’“”]/g, '"')
        .replace(/[^\S\n\t]/g, ' ')
        // How browser tools quote a curl command for Windows.
        .replaceAll('^"', '"')
        // The response, in the output of curl -v.
        .replace(/^ *<.*/gm, '')
    )
  }
}

const ANOTHER_HEADER = /^[\w-]+:( |$)/

export function pastedHeaders(pasted: string): Header {
  const text = plainText(pasted)
  return (name) => {
    const pattern = new RegExp(
      // At the start of a line, after curl's -H, inside a logged object, or after a log's prefix.
      `(?:^[ \\t>-]*|(?:-H|--header) *|[{, \\t](?=\\S+ ?[:=]))\\$?(?<open>['"]?)(?:http_)?` +
        name.replaceAll('.', '\\.').replace(/[-_]/g, '[-_]') +
        // Browser tools put the value after a tab, or on the next line.
        `(?<close>['"]?) *(?::|=>?|\\t|$)\\s*(?=(?<rest>.*))`,
      'gim',
    )
    const values = [...text.matchAll(pattern)].map((match) => {
      const { open, close, rest = '' } = match.groups as Record<string, string>
      if (open && !close) return rest.split(open)[0]?.trim()
      const value = /^(?:\[ *)?(['"])(.*?)\1/.exec(rest)?.[2] ?? rest.trim()
      return ANOTHER_HEADER.test(value) ? '' : value
    })
    // As a server does with a header that is sent twice.
    return values.length ? [...new Set(values)].join(', ') : undefined
  }
}
