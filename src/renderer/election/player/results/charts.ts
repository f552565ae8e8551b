import { titleOf } from '#shared/election/algorithm-choice.ts'
import { theoryOfRun } from '#shared/election/expected.ts'
import type { Replay } from '#shared/election/replay/replay.ts'
import type { RunResult } from '#shared/election/run.ts'
import { cases, signNote } from '#shared/election/theory.ts'
import type { ChartSpec } from '#shared/view/chart.ts'
import type { Wording } from '#shared/wording.ts'

const maxPoints = 300

export function messagesOverTime(replay: Replay, words: Wording): ChartSpec {
  const { algorithm, mode } = replay.result.scenario
  const count = Math.min(maxPoints, replay.length)
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const { time, messages } = replay.counts(Math.round((index * replay.length) / Math.max(1, count)))
    return { x: time, y: messages }
  })
  return {
    id: 'election.messages-over-time',
    title: words.t('player.charts.overTime'),
    x: { title: words.t(`player.timeAxis.${mode}`) },
    y: { title: words.t('player.counts.messages'), whole: true },
    series: [{ label: titleOf(algorithm, words), kind: 'steps', colour: 0, points }],
  }
}

/** Absent where no theory applies. */
export function messagesBesideTheory(result: RunResult, words: Wording): ChartSpec | undefined {
  const { algorithm } = result.scenario
  const theory = theoryOfRun(result).messages
  if (!cases.some((name) => theory[name])) return undefined
  const values = [result.messages, ...cases.map((name) => theory[name]?.value ?? Infinity)]
  const points = values.map((y, x) => ({ x, y })).filter(({ y }) => y < Infinity)
  const log = points.some(({ y }) => y > 50 * result.messages)
  return {
    id: 'election.messages-beside-theory',
    title: words.t('player.charts.besideTheory'),
    x: {
      title: words.t('player.charts.case'),
      categories: [
        words.t('player.counts.now'),
        ...cases.map((name) => words.t(`player.counts.${name}`) + signNote(theory[name])),
      ],
    },
    y: { title: words.t('player.counts.messages'), log, min: log ? 1 : 0 },
    stacked: true,
    series: [
      { label: titleOf(algorithm, words), kind: 'bars', colour: 0, points: points.slice(0, 1) },
      { label: words.t('complexity.chart.theory'), kind: 'bars', colour: 'text-muted', points: points.slice(1) },
    ],
  }
}
