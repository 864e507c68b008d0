import { isAccepted, obstacleIn, slowAnswer, summaryOf } from '../answer.ts'
import { wrongSuccess } from '../check/success.ts'
import { type CommonOptions, targetFrom } from '../input/target.ts'
import { note, progress, type Report } from '../output.ts'
import { type Answer, post } from '../post.ts'
import { curlLine } from './curl.ts'
import { deliveryFrom, type EventOptions } from './delivery.ts'

export interface SendOptions extends CommonOptions, EventOptions {
  copies: number
  curl?: boolean
}

const excerptOf = ({ text }: Answer): string => text.trim().replace(/\s+/g, ' ').slice(0, 200)

export async function send(options: SendOptions, url: string): Promise<Report> {
  const target = await targetFrom(options, url)
  const { deadlineMs, timestamped } = target.scheme
  const { id, type, ...delivery } = await deliveryFrom(target, options)
  if (options.curl) {
    const curl = curlLine(target.url, delivery)
    if (timestamped) note('The signature holds the time, so run this within five minutes.')
    return { ok: true, data: { id, type, curl }, lines: [curl] }
  }

  progress('Waiting for the answer')
  const answers = await Promise.all(
    Array.from({ length: options.copies }, () => post(target, delivery)),
  )
  // While one copy is being handled, 503 is the right answer to the others.
  const relevant = answers.some(isAccepted)
    ? answers.filter(({ status }) => status !== 503)
    : answers
  const finding =
    relevant
      .map((answer) => obstacleIn(answer) ?? wrongSuccess(target.scheme, answer))
      .find(Boolean) ??
    (relevant.some(({ ms }) => ms > deadlineMs) ? slowAnswer(deadlineMs) : undefined)

  return {
    ok: !finding,
    data: {
      id,
      type,
      answers: answers.map((answer) => ({
        status: answer.status || null,
        ms: answer.ms,
        body: excerptOf(answer),
        error: answer.failure?.message,
      })),
      ...finding,
    },
    lines: [
      ...(id && type ? [`${type} ${id}`] : []),
      ...answers.map((answer) => `${summaryOf(answer)}  ${excerptOf(answer)}`.trimEnd()),
      ...(finding ? [`Failed: ${finding.fault}. ${finding.fix}`] : []),
    ],
  }
}
