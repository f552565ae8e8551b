import { defaultAlgorithm } from '#renderer/election/common/lessons.ts'
import { type AlgorithmChoice, mayUseTags } from '#shared/election/algorithm-choice.ts'
import { type Scenario, scenarioSchema, sideBySide, tagsSchema } from '#shared/election/scenario.ts'

/** All that the user has set in the player. It is stored as one value, so that code is never parted from `foreign`. */
export interface Setup {
  /** One, or two side by side. As typed, so perhaps not valid. */
  scenarios: Scenario[]
  lesson?: string
  /** True of a lesson or the opening scenario as it came, which can be replaced without a word. */
  untouched?: boolean
  /** Whether source code came in a file, and waits for the user's word. */
  foreign?: boolean
}

export const opening: Setup = {
  scenarios: [scenarioSchema.parse({ algorithm: defaultAlgorithm, seed: 1 })],
  untouched: true,
}

export const sourcesOf = (scenarios: Scenario[]): string[] =>
  scenarios.flatMap(({ algorithm }) => (typeof algorithm === 'string' ? [] : algorithm.source))

export const usesTags = (scenarios: Scenario[]): boolean => scenarios.some(({ algorithm }) => mayUseTags(algorithm))

/** Steps chosen by hand make sense only in the run that they were chosen in. */
export const unchosen = { choices: [], loopFrom: undefined, initDraws: undefined } satisfies Partial<Scenario>

/** What an edit leads to. Code from a file goes on waiting for as long as any of it is there. */
export function editedSetup(before: Setup, scenario: Scenario, rival?: AlgorithmChoice): Setup {
  const paired = sideBySide(scenario, rival ? { ...unchosen, algorithm: rival } : undefined)
  // A bad tag range goes with its field, where it could no longer be mended.
  const keepsTags = usesTags(paired) || tagsSchema.safeParse(scenario.tags).success
  const scenarios = keepsTags ? paired : paired.map((run) => ({ ...run, tags: undefined }))
  const waiting = before.foreign ? sourcesOf(before.scenarios) : []
  return { scenarios, foreign: sourcesOf(scenarios).some((source) => waiting.includes(source)) || undefined }
}

const chosenIn = (scenario?: Scenario): number => scenario?.choices.filter((choice) => !('run' in choice)).length ?? 0

/** What an edit takes away, of the things that take time to make. */
export function lossBetween(before: Setup, after: Setup): 'ids' | 'initiators' | 'steps' | undefined {
  const dropped = (['ids', 'initiators'] as const).find(
    (list) => Array.isArray(before.scenarios[0][list]) && !Array.isArray(after.scenarios[0][list]),
  )
  return (
    dropped ??
    (before.scenarios.some((run, index) => chosenIn(run) > chosenIn(after.scenarios[index])) ? 'steps' : undefined)
  )
}
