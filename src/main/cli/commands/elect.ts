import { openScenario, readAlgorithm, saveScenario, saveTrace } from '#main/election/files.ts'
import electJob from '#main/election/simulator/elect.job.ts'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import { describeOutcome } from '#shared/election/outcome.ts'
import type { RunProgress, RunResult } from '#shared/election/run.ts'
import { figureFacts, scenarioFacts, verdictNotes } from '#shared/election/run-facts.ts'
import { type Scenario, scenarioSchema, sideBySide } from '#shared/election/scenario.ts'
import { savedOf, type SavedScenario } from '#shared/election/scenario-file.ts'
import { ProblemError } from '#shared/problem.ts'
import { formatNumber } from '#shared/units.ts'
import { validate } from '#shared/validate.ts'
import type { Installation } from '../installation.ts'
import { formatFacts, printResult } from '../output.ts'
import { type ProgressLine, runJob } from '../run-job.ts'
import type { SettingFlags } from '../setting-flags.ts'

interface ElectOptions {
  scenario?: string
  saveScenario?: string
  trace?: string
  json?: boolean
}

/** The catalogue loads only here, since it would add a tenth to the time of a small run with `--json`. */
async function describe(result: RunResult): Promise<string> {
  const { english } = await import('#shared/wording.ts')
  const facts = [...scenarioFacts(result, english), ...figureFacts(result, english)]
  const lines = formatFacts(facts.map(({ label, value, note }) => [label, note ? `${value} (${note})` : value]))
  return [lines, '', ...verdictNotes(result, english), describeOutcome(result, english)].join('\n')
}

const describeProgress = ({ messages, time }: RunProgress): ProgressLine => ({
  text: `${formatNumber(messages)} messages, time ${formatNumber(time)}`,
})

/** What was typed, over what was saved. */
function scenarioOf(saved: Partial<Scenario>, flags: SettingFlags): Scenario {
  const { 'initiators.count': count, ...typed } = flags.typed()
  const { size, ids = saved.ids } = typed
  if (Array.isArray(ids) && typeof size === 'number' && size !== ids.length)
    throw new ProblemError('size-contradicts-ids', { size, count: ids.length })
  try {
    return validate(scenarioSchema, { ...saved, ...typed, ...(count !== undefined && { initiators: { count } }) })
  } catch (error) {
    return flags.rethrow(error)
  }
}

export async function elect(
  installation: Installation,
  name: string | undefined,
  flags: SettingFlags,
  { scenario: savedPath, saveScenario: savePath, trace: tracePath, json }: ElectOptions,
): Promise<void> {
  const { beside, ...saved }: Partial<SavedScenario> = savedPath === undefined ? {} : await openScenario(savedPath)
  const algorithm = name === undefined ? saved.algorithm : await readAlgorithm(name)
  if (!algorithm) throw new ProblemError('algorithm-not-given', { names: builtInNames.join(', ') })
  const scenario = scenarioOf({ ...saved, algorithm }, flags)

  const results: RunResult[] = []
  for (const run of sideBySide(scenario, beside)) {
    const trace = tracePath && run === scenario ? 'always' : 'never'
    results.push(await runJob(installation, electJob, { scenario: run, trace }, { describe: describeProgress }))
  }
  const [result, other] = results
  if (savePath) await saveScenario(savePath, savedOf(results.map((run) => run.scenario)))
  if (tracePath) await saveTrace(tracePath, result)

  const negative = results.some(({ safety, liveness }) => safety !== 'holds' || liveness !== 'holds')
  const texts = json ? [] : await Promise.all(results.map(describe))
  printResult({ ...result, trace: undefined, beside: other }, { json, negative }, () => texts.join('\n\n'))
}
