import type { Point, Series } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'
import type { ScheduleRow } from './settings.ts'

const shades = [0.16, 0.36, 0.6, 0.82, 1]

/** The least load of each shade. They double around an even share, so that every scheduler of a run has one scale. */
export function heatSteps(evenLoad: number): number[] {
  const unit = Math.max(1, Math.round(evenLoad / 2))
  return [1, unit + 1, 2 * unit + 1, 4 * unit + 1, 8 * unit + 1]
}

/** A series for each shade. Neighbouring samples of one shade make one cell, which keeps a live map light. */
export function heatSeries(samples: ScheduleRow['points'], steps: number[], words: Wording): Series[] {
  const series = steps.map((least, index): Series => {
    const most = steps[index + 1] - 1
    const range = most === least ? '' : Number.isNaN(most) ? '+' : `–${words.number(most)}`
    return { label: words.number(least) + range, kind: 'cells', colour: 4, shade: shades[index], points: [] }
  })
  samples.at(-1)?.load.forEach((_, y) => {
    let open: { step: number; cell: Point } | undefined
    samples.forEach(({ seconds, load }, index) => {
      const step = steps.findLastIndex((least) => Math.round(load[y]) >= least)
      if (open?.step !== step) {
        const note = words.t('lab.schedule.load', { load: series[step]?.label ?? 0 })
        open = { step, cell: { x: samples[index - 1]?.seconds ?? 0, y, note } }
        series[step]?.points.push(open.cell)
      }
      open.cell.to = seconds
    })
  })
  return series
}
