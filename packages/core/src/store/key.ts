import { platform } from '../platform.ts'

/** Hashes a list of strings. JSON keeps the parts apart, so no two lists give the same text. */
export const keyOf = (...parts: (string | undefined)[]): string | Promise<string> =>
  platform().sha256Hex(JSON.stringify(parts))
