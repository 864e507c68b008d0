// OpenEmail publishes neither the values of a delivery's `status` nor the fields of its row.
// Both guesses are here and nowhere else.

export const FAILED_STATUS = 'failed'
const ID_FIELD = 'id'

export const wrongGuess = (what: string): Error =>
  new Error(
    `${what} This command assumes that failed deliveries have the status "${FAILED_STATUS}" and an "${ID_FIELD}" field, which OpenEmail does not document. Nothing was replayed. Use OpenEmail's own tools, and please report this.`,
  )

export function failedDeliveryId(row: unknown): string {
  const { [ID_FIELD]: value, status = FAILED_STATUS } = Object(row)
  const id = Number.isSafeInteger(value) ? String(value) : value
  // In a URL, an id of dots would name another path.
  if (typeof id !== 'string' || /^\.{0,2}$/.test(id))
    throw wrongGuess(`A delivery has no usable id among: ${Object.keys(Object(row)).join(', ')}.`)
  // If the filter was ignored, going on would replay deliveries that succeeded.
  if (status !== FAILED_STATUS)
    throw wrongGuess(`A listed delivery has the status ${JSON.stringify(status)}.`)
  return id
}
