import type { Meter } from '#main/download/meter.ts'
import type { Finding, Series } from '#shared/lab/run.ts'

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length)

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)]
}

/** The items with the least and the greatest key. */
export function extremes<Item>(items: readonly Item[], key: (item: Item) => number): [least: Item, greatest: Item] {
  const sorted = items.toSorted((a, b) => key(a) - key(b))
  return [sorted[0], sorted[sorted.length - 1]]
}

/** The share of the variance of `ys` that a straight line in `xs` explains (R²). Nothing if either is constant. */
export function explainedShare(xs: readonly number[], ys: readonly number[]): number | undefined {
  const [dxs, dys] = [xs, ys].map((values) => {
    const middle = mean(values)
    return values.map((value) => value - middle)
  })
  const dot = (a: number[], b: number[]): number => sum(a.map((value, index) => value * b[index]))
  const scale = dot(dxs, dxs) * dot(dys, dys)
  return scale > 0 ? dot(dxs, dys) ** 2 / scale : undefined
}

export const rateOf = (bytes: number, seconds: number): number => (seconds > 0 ? (bytes * 8) / seconds : 0)
export const seriesOf = ({ series }: Meter): Series => ({
  stepSeconds: series.stepSeconds,
  values: series.bitsPerSecond,
})
export const secondsSince = (start: number): number => (performance.now() - start) / 1000

/** Rates of files that differ in size are not comparable, since the wait weighs more on the smaller. */
export const sizeChange = (smallest: number, largest: number): Finding | undefined =>
  largest > 1.05 * smallest ? { code: 'size-varies', values: { smallest, largest } } : undefined
