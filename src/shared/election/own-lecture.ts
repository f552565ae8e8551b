import type { Lecture } from './lecture.ts'

const maxLabelLength = 18

function valuesOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, maxLabelLength).map(valuesOf).join(',')}]`
  if (value === null) return '–'
  if (typeof value === 'boolean') return value ? '✓' : '✗'
  return typeof value === 'object' ? Object.values(value).map(valuesOf).join(' ') : String(value)
}

/** The start of a text, with an ellipsis. A number is kept whole or left out, unless it is all that there is. */
export function cutText(text: string, kept: number): string {
  const start = text.slice(0, kept)
  const splitsNumber = /\d/.test(text.charAt(kept))
  return `${(splitsNumber && start.replace(/\d+$/, '')) || start}…`
}

function shorten(text: string, length = maxLabelLength): string {
  return text.length > length ? cutText(text, length - 1) : text
}

const label = (value: unknown): string => shorten(valuesOf(value))

/** The variables that hold something, by name: their values alone would be a riddle. */
function stateLabel(state: unknown): string {
  if (typeof state !== 'object' || state === null || Array.isArray(state)) return label(state)
  const held = Object.entries(state).filter(([, value]) => value !== null && typeof value !== 'boolean')
  return shorten(held.map(([name, value]) => `${name} ${valuesOf(value)}`).join(', '))
}

/** What can be said of any algorithm, from what its steps do. It stands in for the lecture on a student's file. */
export const ownLecture: Omit<Lecture, 'title' | 'order'> = {
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  highlights: {},
  started: () => ['start'],
  received({ message, sent, elected }) {
    if (elected) return ['elect']
    if (sent.length === 0) return ['keep']
    if (JSON.stringify(sent) === JSON.stringify([message])) return ['relay']
    return ['send', { sent: shorten(sent.map(label).join(', '), 4 * maxLabelLength) }]
  },
  isActive(state) {
    const { active, passive } = Object(state) as Record<string, unknown>
    return active !== false && passive !== true
  },
  stateLabel,
  messageLabel: label,
}
