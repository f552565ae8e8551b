/** A4, in points. */
export const margin = 48
export const textWidth = 595.28 - 2 * margin

export const textFont = 'Inter'
export const mathFont = 'NotoSansMath'

/** The light theme's tokens, since a report is printed on white. */
export const ink = {
  text: '#171c2b',
  muted: '#545e74',
  rule: '#dde2ec',
  shade: '#f4f6fa',
  accent: '#234cc7',
  good: '#066a4c',
  bad: '#b03408',
  warning: '#7d5400',
}
