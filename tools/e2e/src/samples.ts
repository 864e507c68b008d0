import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export const root: string = join(import.meta.dirname, '../../..')

export interface Sample {
  language: string
  code: string
  /** From a first line such as `// lib/webhooks.ts`. Samples on one page can import each other by it. */
  file: string | undefined
  /** From a `<!-- given: ... -->` comment above the block: the reader's own code, declared. */
  given: string
}

const BLOCK = /(?:<!-- given:((?:(?!-->).)*)-->\s*)?^```(\w+)\n(.*?)^```$/gms

/** The code blocks of a Markdown page, given its path from the repository's root. */
export function samplesIn(page: string): Sample[] {
  const blocks = readFileSync(join(root, page), 'utf8').matchAll(BLOCK)
  return [...blocks].map(([, given = '', language = '', code = '']) => ({
    language,
    code,
    file: /^\/\/ (\S+\.[cm]?[jt]sx?)\n/.exec(code)?.[1],
    given,
  }))
}
