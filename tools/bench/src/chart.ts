import type { Row } from './compare.ts'

const [LABELS, BARS, LINE] = [480, 300, 24]

/** One bar for each row: how many times the peer's speed ours is. */
export function chartOf(rows: Row[]): string {
  const scale = BARS / Math.max(...rows.map(({ ratio }) => ratio))
  const height = (rows.length + 2) * LINE
  const bars = rows.map(({ name, beside, ratio }, index) => {
    const y = (index + 1.5) * LINE
    const width = Math.round(ratio * scale)
    const label = `${name}, beside ${beside}`.replaceAll('`', '')
    return `<text x="${LABELS - 8}" y="${y + 13}" text-anchor="end">${label}</text><rect x="${LABELS}" y="${y}" width="${width}" height="17" fill="#2f6fde"/><text x="${LABELS + Math.max(width, scale) + 6}" y="${y + 13}">${ratio.toFixed(2)}×</text>`
  })
  const peer = Math.round(LABELS + scale)
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${LABELS + BARS + 60}" height="${height}" font-family="sans-serif" font-size="12">
<title>Durable events a second, as a multiple of the peer's</title>
<rect width="100%" height="100%" fill="#fff"/>
${bars.join('\n')}
<path d="M${peer} ${LINE}V${height - 8}" stroke="#000" stroke-dasharray="3"/><text x="${peer}" y="${LINE - 6}" text-anchor="middle">the peer</text>
</svg>
`
}
