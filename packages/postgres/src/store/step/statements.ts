/** One statement of a query's text. */
export interface Statement {
  /** Where it lies in the text, without its semicolon. */
  start: number
  end: number
  /** Its keywords and names in lower case, with one space between. Anything else is `?`. */
  words: string
}

const TOKEN = new RegExp(
  [
    /(?<blank>\s+|--[^\n\r]*)/,
    /(?<opener>\/\*|\$(?:[a-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$|e?'|")/,
    /(?<word>[a-z_\u0080-\uffff][\w$\u0080-\uffff]*)/,
    /[\s\S]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'iy',
)

// Enough for the longest BEGIN.
const MAX_WORDS = 16

/** Where the comment, string or quoted name ends whose opener ends at `from`. */
function endOf(text: string, opener: string, from: number): number {
  if (opener !== '/*' && opener.toLowerCase() !== "e'") {
    const closer = text.indexOf(opener, from)
    return closer < 0 ? text.length : closer + opener.length
  }
  // Comments nest, and an E'' string has escapes.
  const marks = opener === '/*' ? /\/\*|\*\//g : /\\[\s\S]|''|'/g
  marks.lastIndex = from
  let depth = 1
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '/*') depth++
    else if ((mark[0] === '*/' || mark[0] === "'") && --depth === 0) return marks.lastIndex
  }
  return text.length
}

/** Splits SQL where Postgres would. */
export function statementsIn(text: string): Statement[] {
  const statements: Statement[] = []
  let words: string[] = []
  let start = 0
  let previous = ''
  // The body of a function may be written BEGIN ATOMIC ...; END.
  let isInBody = false

  function endAt(end: number): void {
    if (words.length > 0) statements.push({ start, end, words: words.join(' ') })
    words = []
  }

  for (let at = 0; at < text.length; ) {
    TOKEN.lastIndex = at
    const match = TOKEN.exec(text) as RegExpExecArray
    const { blank, opener, word } = match.groups as Record<string, string | undefined>
    const from = at
    at = opener ? endOf(text, opener, TOKEN.lastIndex) : TOKEN.lastIndex
    if (blank || opener === '/*' || match[0] === ',') continue

    const token = word?.toLowerCase() ?? (match[0] === ';' ? ';' : '?')
    if (token === 'atomic' && previous === 'begin' && words[0] === 'create') isInBody = true
    if (token === 'end' && (previous === ';' || previous === 'atomic')) isInBody = false
    previous = token
    if (token === ';' && !isInBody) endAt(from)
    else if (words.length < MAX_WORDS && words.push(token) === 1) start = from
  }
  endAt(text.length)
  return statements
}
