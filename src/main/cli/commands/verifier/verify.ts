import type { Installation } from '#main/cli/installation.ts'
import { formatFacts, printResult } from '#main/cli/output.ts'
import { type ProgressLine, runJob } from '#main/cli/run-job.ts'
import type { SettingFlags } from '#main/cli/setting-flags.ts'
import { readAlgorithm } from '#main/election/files.ts'
import job from '#main/election/verifier/verify.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { writeScenario } from '#shared/election/scenario-file.ts'
import { overallVerdict, type VerifyProgress, type VerifyResult } from '#shared/election/verifier/verify.ts'
import { verifyFigures, verifyNotes } from '#shared/election/verifier/verify-view.ts'
import { english } from '#shared/wording.ts'

function describe({ ringsSearched, rings, states, megabytes }: VerifyProgress): ProgressLine {
  return {
    fraction: rings && rings > 1 ? ringsSearched / rings : undefined,
    text: `${english.number(ringsSearched)} rings, ${english.number(states)} states, ${Math.round(megabytes)} MB`,
  }
}

function summarise(result: VerifyResult, save?: string): string {
  const figures = verifyFigures(result, english).map(({ label, value }): [string, string] => [label, value])
  const replay = save
    ? `Replay it with: ringside elect --scenario ${save}`
    : 'Add --save FILE.ringside to keep a counterexample, then open it in the player.'
  return [
    formatFacts([['Algorithm', result.algorithm.name], ...figures]),
    '',
    ...verifyNotes(result, english),
    ...(result.counterexample ? [replay] : []),
  ].join('\n')
}

export async function verify(
  installation: Installation,
  algorithm: string,
  flags: SettingFlags,
  { json, save }: { json?: boolean; save?: string },
): Promise<void> {
  const input = { ...flags.typed(), algorithm: await readAlgorithm(algorithm) }
  const result = await runJob(installation, job, input, { describe }).catch(flags.rethrow)
  const negative = overallVerdict(result) !== 'holds'
  // Printed first, so that a path that cannot be written does not cost the verdict.
  printResult(result, { json, negative }, () => summarise(result, save))
  if (save && result.counterexample) await writeWhole(save, writeScenario(result.counterexample.scenario))
}
