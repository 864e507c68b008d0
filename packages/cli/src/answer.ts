// What an answer means.

import type { Answer } from './post.ts'

export interface Finding {
  fault: string
  fix: string
}

export const RATE_LIMIT: Finding = {
  fault: 'a rate limit',
  fix: 'Exempt this path from the limit, or raise it, and run this again.',
}

const LOGIN_WORDS = /log-?in|sign[-_]?in|\bsso|\bo?auth/g
const LOGIN_PAGE = /type=["']?password|<title>[^<]{0,200}(log ?in|sign ?in|authenticat)/i

const isRedirect = ({ status }: Answer): boolean => status >= 300 && status < 400

const loginWordsIn = (url = ''): string[] => url.toLowerCase().match(LOGIN_WORDS) ?? []

function isLoginWall(answer: Answer): boolean {
  const { url, status, headers, text } = answer
  if (isRedirect(answer)) {
    // A word that the receiver's own URL has is also in a redirect to https, or to a final slash.
    const own = loginWordsIn(url.href)
    return loginWordsIn(headers.location).some((word) => !own.includes(word))
  }
  if (status === 407 || (status === 401 && headers['www-authenticate'])) return true
  return !!headers['content-type']?.includes('html') && LOGIN_PAGE.test(text)
}

/** A login page that answers 200 has accepted nothing. */
export const isAccepted = (answer: Answer): boolean =>
  answer.status >= 200 && answer.status < 300 && !isLoginWall(answer)

export function summaryOf(answer: Answer): string {
  const { status, headers, failure, ms } = answer
  if (failure) return `no answer (${failure.message})`
  // A login redirect's query can hold a token.
  const to = isRedirect(answer) ? ` to ${headers.location?.replace(/[?#].*/, '')}` : ''
  return `${status}${to} in ${ms} ms`
}

/** Why an authentic delivery was not accepted. */
export function obstacleIn(answer: Answer): Finding | undefined {
  const { status, failure } = answer
  if (isAccepted(answer)) return undefined
  const found = (fault: string, fix: string): Finding => ({ fault, fix })
  if (failure?.kind === 'unreachable')
    return found('unreachable', 'Check the URL, and that the server is running.')
  if (failure) return found('no answer', "See the server's log for a crash or a hang.")
  if (isLoginWall(answer))
    return found('a login wall', 'Exempt this path from the login: a sender cannot sign in.')
  if (isRedirect(answer))
    return found('a redirect', 'Give the sender the final URL: it does not follow redirects.')
  if (status === 404 || status === 405)
    return found('no such route', 'Check the path, and that it takes POST.')
  if (status === 413) return found('too large', 'Raise the size limit, or send less.')
  if (status === 429) return RATE_LIMIT
  if (status >= 500) return found('a server error', "See the receiver's log for the cause.")
  return found(
    'refused',
    'Check that the receiver has this secret and scheme, and that no login or CSRF check stands before it. Its log may say why.',
  )
}

export const slowAnswer = (deadlineMs: number): Finding => ({
  fault: 'a slow answer',
  fix: `The sender gives up after ${deadlineMs} ms. Store the event, answer, and do the work afterwards: add a queue.`,
})
