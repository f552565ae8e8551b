import { safeFileName } from '#renderer/shell/files.ts'
import { algorithmChoiceSchema, nameOfChoice } from '#shared/election/algorithm-choice.ts'
import type { Verdict } from '#shared/election/run.ts'
import { scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import type { Counterexample } from '#shared/election/verifier/verify.ts'
import type { Problem } from '#shared/problem.ts'
import type { Wording } from '#shared/wording.ts'

export const properties = ['safety', 'liveness'] as const
export type Verdicts = Record<(typeof properties)[number], Verdict>

export const verdictTones = { holds: 'good', violated: 'bad', unknown: 'warning' } as const

/** The worse of the two. */
export function overallVerdict({ safety, liveness }: Verdicts): Verdict {
  return (['violated', 'unknown'] as const).find((worse) => safety === worse || liveness === worse) ?? 'holds'
}

export function headlineOf(verdicts: Verdicts, words: Wording): string {
  const violated = properties.filter((property) => verdicts[property] === 'violated')
  const key = violated.length === 2 ? 'both' : (violated[0] ?? overallVerdict(verdicts))
  return words.t(`editor.headlines.${key}`)
}

export function lineOfProblem(problem?: Problem | null): number | undefined {
  return Number(problem?.values?.line) || undefined
}

export function counterexampleFile({ scenario, kind }: Counterexample): { name: string; text: string } {
  // The end of a long path is what tells one student's file from another's.
  const stem = nameOfChoice(algorithmChoiceSchema.parse(scenario.algorithm))
    .replace(/\.\w+$/, '')
    .slice(-60)
  return { name: safeFileName(`${stem} ${kind}`, scenarioExtension), text: writeScenario(scenario) }
}
