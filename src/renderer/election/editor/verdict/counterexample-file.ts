import { safeFileName } from '#renderer/shell/files.ts'
import { algorithmChoiceSchema, nameOfChoice } from '#shared/election/algorithm-choice.ts'
import { scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import type { Counterexample } from '#shared/election/verifier/verify.ts'

export function counterexampleFile({ scenario, kind }: Counterexample): { name: string; text: string } {
  // The end of a long path is what tells one student's file from another's.
  const stem = nameOfChoice(algorithmChoiceSchema.parse(scenario.algorithm))
    .replace(/\.\w+$/, '')
    .slice(-60)
  return { name: safeFileName(`${stem} ${kind}`, scenarioExtension), text: writeScenario(scenario) }
}
