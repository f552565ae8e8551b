import type { Wording } from '../wording.ts'
import type { Leader, RunResult } from './run.ts'

const nameOf = (leader: Leader | undefined): string =>
  leader?.id === null ? `P${leader.position}` : `${leader?.id} (position ${leader?.position})`

/** How a run ended, in a sentence or two. */
export function describeOutcome(result: RunResult, words: Wording): string {
  const { leaders, ending, steps, budget, safetyStep = 0, loop, liveness } = result
  const failure = liveness !== 'violated' ? 'leaderless' : loop ? 'spinning' : 'stuck'
  const verdict = leaders.length > 1 ? 'unsafe' : leaders.length === 1 ? 'elected' : failure
  const [leader, second] = leaders
  const values = {
    leader: nameOf(leader),
    second: nameOf(second),
    step: leader?.step ?? 0,
    steps,
    budget,
    safetyStep,
    ...loop,
  }
  const said = ending === 'finished' ? [verdict] : [verdict, ending]
  return said.map((key) => words.t(`election.outcome.${key}`, values)).join(' ')
}

export function outcomeTone({ safety, liveness, ending }: RunResult): 'good' | 'bad' | 'warning' {
  if (safety === 'violated' || liveness === 'violated') return 'bad'
  return ending === 'finished' ? 'good' : 'warning'
}
