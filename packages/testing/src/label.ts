// Runs a scheme backwards: finds the fields that make its id or type, and fills them in.

import { requireOption } from '@openemail-webhooks/core/backend'
import type { Payload, Scheme } from '@openemail-webhooks/core/schemes'

type Label = 'id' | 'type'
type Path = string[]

/** A label is `texts[0]`, the value at `paths[0]`, `texts[1]`, and so on. */
interface Template {
  texts: string[]
  paths: Path[]
}

const MARK = '\0'
const IN_HEADER = '\u0001'

/** Nothing if the label is not in the body. */
function templateOf(scheme: Scheme<unknown>, payload: Payload, label: Label): Template | undefined {
  const read: Path[] = []
  // Stands in for any value, and turns into a mark that says by which fields it was reached.
  const tracer = (path: Path): Payload =>
    new Proxy(() => {}, {
      get: (_, field) =>
        field === Symbol.toPrimitive
          ? () => `${MARK}${read.push(path) - 1}${MARK}`
          : tracer([...path, String(field)]),
      has: (_, field) => path.length === 0 && field in payload,
      // A method, such as `toLowerCase`, is taken to change nothing.
      apply: () => tracer(path.slice(0, -1)),
    })
  const traced = `${scheme.identify(tracer([]), () => IN_HEADER)[label] ?? IN_HEADER}`
  if (traced.includes(IN_HEADER)) return undefined
  const parts = traced.split(MARK)
  return {
    texts: parts.filter((_, index) => index % 2 === 0),
    paths: parts.filter((_, index) => index % 2 === 1).map((mark) => read[Number(mark)] as Path),
  }
}

function withValue(parent: Payload | undefined, [field, ...deeper]: Path, value: string): unknown {
  if (field === undefined) return value
  const child = withValue(parent?.[field], deeper, value)
  return Array.isArray(parent ?? (field === '0' && []))
    ? Object.assign([], parent, { [field]: child })
    : { ...parent, [field]: child }
}

const valueAt = (payload: Payload, path: Path): unknown =>
  path.reduce((value, field) => value?.[field], payload)

/** The values that the template's fields must have to make this label. */
function split(label: Label, value: string, { texts, paths }: Template): string[] {
  if (paths.length === 0) return []
  const escaped = texts.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
  const match = new RegExp(`^${escaped.join('(.*?)')}$`, 's').exec(value)
  const form =
    texts[0] + paths.map((path, index) => `<${path.join('.')}>${texts[index + 1]}`).join('')
  requireOption(
    match,
    `With this scheme, give the ${label} in the form ${form}, or pass the whole body.`,
  )
  return match.slice(1)
}

/** The payload with the id and the type wherever the scheme looks for them. */
export function withLabels(
  scheme: Scheme<unknown>,
  unlabelled: Payload,
  given: { id: string | undefined; type: string },
  newId: string,
): Payload {
  let payload = unlabelled
  const fill = (path: Path, value: string): void => {
    payload = withValue(payload, path, value) as Payload
  }
  const filled: Label[] = []
  for (const label of ['type', 'id'] as const) {
    const template = templateOf(scheme, payload, label)
    if (!template) continue
    const { paths } = template
    const value = given[label]
    if (value === undefined) {
      // An id of several fields keeps those that the type or the data has set.
      for (const path of paths)
        if (paths.length === 1 || valueAt(payload, path) === undefined) fill(path, newId)
    } else {
      for (const [index, part] of split(label, value, template).entries())
        fill(paths[index] as Path, part)
      filled.push(label)
    }
  }
  const found = scheme.identify(payload, () => undefined)
  for (const label of filled) {
    requireOption(
      `${found[label]}` === `${given[label]}`,
      `The scheme's function makes another ${label} of this event. Put the fields that it reads in the data, or pass the whole body.`,
    )
  }
  return payload
}
