import { escapeText, unescapeText } from '../store/text.ts'

const WORD = /[\p{L}\p{N}_%+@-]+(?:\.[\p{L}\p{N}_%+@-]+)*/gu
// An id need not hold a digit: `cus_NffrFeUfNV`.
const PREFIXED_ID = /^[a-z]+_(?=.*[a-z])(?=.*[A-Z].*[A-Z])[A-Za-z]{10,40}$/
// A failed query names its values last, and they are never what tells two faults apart.
const QUERY_VALUES = /\nparams: .*?(?= Caused by: |$)/gs

const isParticular = (word: string): boolean =>
  /[\d@]/.test(word) || (word.length < 60 && PREFIXED_ID.test(word))

/** An error's text with its ids, addresses and numbers masked, so that failures of a kind match. */
const maskError = (error: string, id: string): string =>
  error
    .replace(QUERY_VALUES, '')
    .replace(WORD, (word) => (word === id || isParticular(word) ? '#' : word))

/** The same for an event's stored error and id. */
export const causeOf = (lastError: string | undefined, id: string): string | undefined =>
  lastError && escapeText(maskError(unescapeText(lastError), id))
