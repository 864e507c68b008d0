/** Starts every key. Its version covers how keys are named; each value carries its own. */
export const PREFIX = 'webhooks:v1'

/**
 * BullMQ refuses a colon in a name, and a brace would change the hash tag that keeps a queue on
 * one node of a cluster. So odd characters are escaped, and no two names give the same result.
 */
export function queueName(name: string): string {
  const escaped = (odd: string): string => `%${odd.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `{${name.replace(/[^\w.-]/g, escaped)}}`
}
