import { openScenario, saveScenario, saveTrace } from '#main/election/files.ts'
import { readAlgorithm } from '#main/election/read-algorithm.ts'
import electJob from '#main/election/simulator/elect.job.ts'
import { builtInNames, lectureOf, mayUseTags } from '#shared/election/algorithm-choice.ts'
import { assumptionTitle, brokenAssumptions } from '#shared/election/assumptions.ts'
import { describeOutcome } from '#shared/election/outcome.ts'
import type { RunProgress, RunResult } from '#shared/election/run.ts'
import { scenarioSchema, sideBySide } from '#shared/election/scenario.ts'
import { savedOf, type SavedScenario } from '#shared/election/scenario-file.ts'
import { ProblemError } from '#shared/problem.ts'
import { formatNumber } from '#shared/units.ts'
import { validate } from '#shared/validate.ts'
import { english } from '#shared/wording.ts'
import type { Installation } from '../installation.ts'
import { formatFacts, printResult } from '../output.ts'
import { type ProgressLine, runJob } from '../run-job.ts'
import { type ModelOptions, settingsOf } from './model-options.ts'

export interface ElectOptions extends ModelOptions {
  size?: number
  ids?: string | number[]
  initiatorCount?: number
  scenario?: string
  saveScenario?: string
  trace?: string
}

const maxListed = 24

const listOf = (items: (string | number)[], count = items.length): string =>
  items.slice(0, maxListed).join(', ') + (count > maxListed ? `… (${formatNumber(count)})` : '')

function describe(result: RunResult): string {
  const { scenario, algorithm, ring, size, initiatorCount, leaders } = result
  const broken = brokenAssumptions(scenario)
  const sync = scenario.mode === 'sync'
  const named = leaders.map(({ position, id }) => `position ${position}${id === null ? '' : ` (id ${id})`}`)
  const facts: [string, string | number | false | undefined][] = [
    ['Algorithm', algorithm.name],
    ['Processes', formatNumber(size)],
    ['Ids', algorithm.anonymous ? 'none' : ring && listOf(ring.ids)],
    ['Initiators', initiatorCount === size ? 'all' : ring ? listOf(ring.initiators) : formatNumber(initiatorCount)],
    [
      'Tags',
      (!!lectureOf(scenario.algorithm).usesTags || (mayUseTags(scenario.algorithm) && !!scenario.tags)) &&
        `1 to ${result.tags}`,
    ],
    [
      'Network',
      `${sync ? 'synchronous' : `asynchronous, ${scenario.delay} delays`}, ${scenario.fifo ? '' : 'no '}FIFO`,
    ],
    ['Not assured', broken.length > 0 && broken.map((name) => assumptionTitle(name, english)).join('; ')],
    ['Seed', result.seed],
    [leaders.length > 1 ? 'Leaders' : 'Leader', listOf(named, result.leaderCount) || 'none'],
    ['Messages', formatNumber(result.messages)],
    ['Lost', scenario.loss > 0 && formatNumber(result.lost)],
    ['Duplicated', scenario.duplication > 0 && formatNumber(result.duplicated)],
    ['Phases', formatNumber(result.phases)],
    ['Time', `${formatNumber(result.time, 'en', 2)} ${sync ? 'rounds' : 'mean delays'}`],
    ['Safety', result.safety],
    ['Liveness', result.liveness],
  ]
  const known = facts.filter((fact): fact is [string, string | number] => fact[1] !== false && fact[1] !== undefined)
  return `${formatFacts(known)}\n\n${describeOutcome(result, english)}`
}

const describeProgress = ({ messages, time }: RunProgress): ProgressLine => ({
  text: `${formatNumber(messages)} messages, time ${formatNumber(time)}`,
})

export async function elect(
  installation: Installation,
  name: string | undefined,
  options: ElectOptions,
): Promise<void> {
  const { scenario: savedPath, saveScenario: savePath, trace: tracePath, initiatorCount, ...typed } = options
  const { beside, ...saved }: Partial<SavedScenario> = savedPath === undefined ? {} : await openScenario(savedPath)
  const algorithm = name === undefined ? saved.algorithm : await readAlgorithm(name)
  if (!algorithm) throw new ProblemError('algorithm-not-given', { names: builtInNames.join(', ') })
  const { size, ids = saved.ids } = typed
  if (Array.isArray(ids) && size !== undefined && size !== ids.length)
    throw new ProblemError('size-contradicts-ids', { size, count: ids.length })

  const counted = initiatorCount !== undefined && { initiators: { count: initiatorCount } }
  const scenario = validate(scenarioSchema, { ...saved, ...settingsOf(typed), ...counted, algorithm })
  const results: RunResult[] = []
  for (const run of sideBySide(scenario, beside)) {
    const trace = tracePath && run === scenario ? 'always' : 'never'
    results.push(await runJob(installation, electJob, { scenario: run, trace }, { describe: describeProgress }))
  }
  const [result, other] = results
  if (savePath) await saveScenario(savePath, savedOf(results.map((run) => run.scenario)))
  if (tracePath) await saveTrace(tracePath, result)

  const negative = results.some(({ safety, liveness }) => safety !== 'holds' || liveness !== 'holds')
  printResult({ ...result, trace: undefined, beside: other }, { json: options.json, negative }, () =>
    results.map(describe).join('\n\n'),
  )
}
