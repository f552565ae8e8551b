import { builtInAlgorithms } from '#main/election/built-in.ts'
import { simulate } from '#main/election/simulator/simulate.ts'
import type { BuiltInName } from '#shared/election/algorithm-choice.ts'
import { Replay } from '#shared/election/replay/replay.ts'
import { type ScenarioInput, scenarioSchema } from '#shared/election/scenario.ts'

export const replayOf = (scenario: ScenarioInput & { algorithm: BuiltInName }) =>
  new Replay(simulate(builtInAlgorithms[scenario.algorithm], scenarioSchema.parse(scenario), { trace: true }))
