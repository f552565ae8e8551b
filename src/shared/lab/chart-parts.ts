import { type Axis, type ChartSpec, type Point, quantityColours, type Series } from '../view/chart.ts'
import type { Fact } from '../view/fact.ts'
import type { Wording } from '../wording.ts'
import type { Series as TimeSeries } from './experiment.ts'
import { numbered, type NumberedHost } from './host-views.ts'
import type { TestbedTruth, TrueHost } from './testbed.ts'

export type Mark = NonNullable<ChartSpec['marks']>[number]

/** An id and a title from one name: `sweep.knee` is worded by `lab.sweep.charts.knee`. */
export const named = (id: string, words: Wording): Pick<ChartSpec, 'id' | 'title'> => ({
  id: `lab.${id}`,
  title: words.t(`lab.${id.replace('.', '.charts.')}`),
})

export const axis = (name: string, words: Wording, options: Omit<Axis, 'title'> = {}): Axis => ({
  title: words.t(`lab.axes.${name}`, { unit: words.rateUnit }),
  ...options,
})

export const timeAxis = (words: Wording, reach?: number): Axis => axis('time', words, { min: 0, reach })

export const ratePoints = ({ stepSeconds, values }: TimeSeries, words: Wording): Point[] =>
  values.map((value, index) => ({ x: (index + 0.5) * stepSeconds, y: words.inRateUnit(value) }))

export const trueSeries = (points: Point[], words: Wording, kind: Series['kind'] = 'line'): Series => ({
  label: words.t('lab.trueValue'),
  kind,
  colour: quantityColours.truth,
  dashed: kind === 'line',
  points,
})

export function linkMarks(truth: TestbedTruth | undefined, words: Wording): Mark[] {
  const speed = truth?.linkBitsPerSecond
  if (!speed) return []
  return [{ axis: 'y', value: words.inRateUnit(speed), label: words.t('lab.trueLink', { rate: words.rate(speed) }) }]
}

/** `host` is a name and port. */
export const findHost = (truth: TestbedTruth | undefined, host = ''): (TrueHost & NumberedHost) | undefined =>
  numbered(truth?.hosts ?? []).find((candidate) => candidate.host === host)

export const hostOfUrl = (truth: TestbedTruth | undefined, url: string): ReturnType<typeof findHost> =>
  findHost(truth, URL.parse(url)?.host)

/** The testbed's hosts go by their numbers, as on its own screen. */
export function hostName(host: string, testbed: TestbedTruth | undefined, words: Wording): string {
  const number = (testbed?.hosts.findIndex((candidate) => candidate.host === host) ?? -1) + 1
  return number > 0 ? words.t('testbed.hostNumber', { number }) : host
}

/**
 * A headline figure: a dash until it is measured, with its true value under it where that is given.
 * `name` is a whole key, or one under `lab.figures`.
 */
export function figure(
  name: string,
  value: number | null | undefined,
  format: 'number' | 'bytes' | 'rate' | 'seconds' | 'percent',
  words: Wording,
  trueValue?: number | null,
): Fact {
  const text = (number: number | null): string => (number === null ? words.t('lab.noLimit') : words[format](number))
  return {
    label: words.t(name.includes('.') ? name : `lab.figures.${name}`),
    value: typeof value === 'number' ? text(value) : '–',
    note: trueValue === undefined ? undefined : words.t('lab.trueNote', { value: text(trueValue) }),
  }
}

/** A wait for the server, beside the host's true latency at the time and the jitter that goes with it. */
export function waitFigure(
  name: string,
  seconds: number | null | undefined,
  { host, trueSeconds }: { host?: TrueHost; trueSeconds?: number },
  words: Wording,
): Fact {
  const measured = figure(name, seconds, 'seconds', words)
  if (!host || trueSeconds === undefined) return measured
  const jitter = host.jitterMs > 0 ? ` ± ${words.seconds((host.jitterMs / host.latencyMs) * trueSeconds)}` : ''
  return { ...measured, note: words.t('lab.trueNote', { value: words.seconds(trueSeconds) + jitter }) }
}
