import type { Row } from './compare.ts'

export const HEADING =
  '| Measure | Beside | Ours | Peer | Unit | Ratio (range) | Target | Note |\n|---|---|--:|--:|---|--:|---|---|'

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 })

export const isMissed = ({ target, isCost, ratio }: Row): boolean =>
  target !== undefined && (isCost ? ratio > target : ratio < target)

export function lineOf(row: Row): string {
  const [low, high] = row.range.map((ratio) => ratio.toFixed(2))
  const target =
    row.target === undefined
      ? ''
      : `${row.isCost ? '≤' : '≥'} ${figure(row.target)}${isMissed(row) ? ', **missed**' : ''}`
  const cells = [
    row.name,
    row.beside,
    figure(row.ours),
    figure(row.peer),
    row.unit,
    `${row.ratio.toFixed(2)} (${low}–${high})`,
    target,
    row.note ?? '',
  ]
  return `| ${cells.join(' | ')} |`
}
