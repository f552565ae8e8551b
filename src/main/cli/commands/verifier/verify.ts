import type { Installation } from '#main/cli/installation.ts'
import { formatFacts, printResult } from '#main/cli/output.ts'
import { type ProgressLine, runJob } from '#main/cli/run-job.ts'
import { readAlgorithm } from '#main/election/read-algorithm.ts'
import job from '#main/election/verifier/verify.job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { writeScenario } from '#shared/election/scenario-file.ts'
import type { VerifyProgress, VerifyResult } from '#shared/election/verifier/verify.ts'
import * as wording from '#shared/election/verifier/wording.ts'
import { formatNumber, formatSeconds } from '#shared/units.ts'

function describe({ ringsSearched, rings, states, megabytes }: VerifyProgress): ProgressLine {
  return {
    fraction: rings && rings > 1 ? ringsSearched / rings : undefined,
    text: `${formatNumber(ringsSearched)} rings, ${formatNumber(states)} states, ${Math.round(megabytes)} MB`,
  }
}

function summarise(result: VerifyResult, save?: string): string {
  const { algorithm, safety, liveness, coverage, limit, counterexamples, states, steps, seconds } = result
  const facts = formatFacts([
    ['Algorithm', algorithm.name],
    ['Safety', safety],
    ['Liveness', liveness],
    ['Search', `${formatNumber(states)} states stored, ${formatNumber(steps)} steps, ${formatSeconds(seconds)}`],
  ])
  const replay = save
    ? `Replay it with: ringside elect --scenario ${save}`
    : 'Add --save FILE.ringside to keep a counterexample, then open it in the player.'
  return [
    facts,
    '',
    wording.describeCoverage(coverage, 'en'),
    wording.describeRingCount(coverage, 'en'),
    ...(limit ? [wording.describeLimit(limit, 'en')] : []),
    ...counterexamples.map((found) => wording.describeCounterexample(found, 'en')),
    ...(counterexamples.length > 0 ? [replay] : []),
  ].join('\n')
}

export async function verify(
  installation: Installation,
  algorithm: string,
  { json, save, ...settings }: { json?: boolean; save?: string },
): Promise<void> {
  const input = { ...settings, algorithm: await readAlgorithm(algorithm) }
  const result = await runJob(installation, job, input, { describe })
  const negative = result.safety !== 'holds' || result.liveness !== 'holds'
  // Printed first, so that a path that cannot be written does not cost the verdict.
  printResult(result, { json, negative }, () => summarise(result, save))
  if (save && result.counterexample) await writeWhole(save, writeScenario(result.counterexample.scenario))
}
