/** Each is from one local midnight to another, given as days from today's. */
const bounds = {
  any: [-Infinity, Infinity],
  today: [0, Infinity],
  yesterday: [-1, 0],
  week: [-6, Infinity],
  month: [-29, Infinity],
  older: [-Infinity, -29],
}
export type Period = keyof typeof bounds
export const periods = Object.keys(bounds) as Period[]

export function isInPeriod(time: number, period: Period, now: Date): boolean {
  const [from, to] = bounds[period].map((days) =>
    Number.isFinite(days) ? new Date(now.getFullYear(), now.getMonth(), now.getDate() + days).getTime() : days,
  )
  return time >= from && time < to
}
