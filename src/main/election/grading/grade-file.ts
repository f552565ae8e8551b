import { type BuiltInName, nameOfChoice } from '#shared/election/algorithm-choice.ts'
import type { RunResult } from '#shared/election/run.ts'
import { type FileGrade, growthSizes, runsPerSize } from '#shared/election/verifier/grade.ts'
import { type Counterexample, properties, type Property } from '#shared/election/verifier/verify.ts'
import type { Machine } from '../sandbox/machine.ts'
import { algorithmOf } from '../sandbox/machine-algorithm.ts'
import { Budget, catchLimit, type Supervisor } from '../verifier/budget.ts'
import { check, type CheckQuestion } from '../verifier/check.ts'
import { growthOf, sampleRuns } from './growth.ts'

/** A run that counts messages can also go wrong, on a ring larger than those that were verified. */
function violationIn(runs: RunResult[], property: Property): Counterexample | undefined {
  const run = runs.find((candidate) => candidate[property] === 'violated')
  if (!run?.ring) return undefined
  return {
    property,
    kind: property === 'safety' ? 'two-leaders' : 'dead-end',
    ids: run.algorithm.anonymous ? null : run.ring.ids,
    initiators: run.ring.initiators,
    steps: (property === 'safety' && run.safetyStep) || run.steps,
    scenario: run.scenario,
  }
}

/** An announcement takes a few turns of the ring, and a run is given steps for hundreds. */
const outlivesElection = ({ leaders, steps }: RunResult): boolean => leaders.length > 0 && leaders[0].step < steps / 2

/** A run that is out of steps and has no leader yet may only be slow, unless the verifier has found a loop. */
function endingOf(runs: RunResult[], counterexamples: Counterexample[]): Pick<FileGrade, 'ends' | 'unended'> {
  const cut = runs.filter(({ ending }) => ending !== 'finished')
  const unended = cut.length > 0 ? { size: cut[0].size, steps: cut[0].steps, runs: cut.length } : null
  if (cut.some(outlivesElection) || counterexamples.some(({ kind }) => kind === 'loop')) return { ends: false, unended }
  return { ends: !unended && runs.length === growthSizes.length * runsPerSize ? true : null, unended }
}

function underBudget(machine: Machine, budget: Budget): Machine {
  const step: Machine['step'] = (...call) => {
    budget.check()
    return machine.step(...call)
  }
  return { ...machine, step }
}

/** `load` gives a new instance each time: one that the verifier stopped in the middle of a step is of no more use. */
export async function gradeFile(
  load: () => Promise<Machine>,
  question: CheckQuestion & { reference?: BuiltInName },
  supervisor: Supervisor,
): Promise<FileGrade> {
  const { algorithm: choice, fifo, tags, reference } = question
  const file = nameOfChoice(choice)
  const machine = await load()
  const checked = check(machine, question, { ...supervisor, report: () => undefined })
  const wasStopped = checked.sizes.some(({ limit }) => limit?.kind === 'draws')
  const algorithm = algorithmOf(underBudget(wasStopped ? await load() : machine, new Budget(question, supervisor)))
  const runs: RunResult[] = []
  catchLimit(() => {
    for (const run of sampleRuns(algorithm, { algorithm: choice, fifo, tags })) runs.push(run)
  })

  const [unsafe, stuck] = properties.map(
    (wanted) => checked.counterexamples.find(({ property }) => property === wanted) ?? violationIn(runs, wanted),
  )
  return {
    file,
    source: typeof choice === 'string' ? null : choice.source,
    name: algorithm.name,
    safety: unsafe ? 'violated' : checked.safety,
    liveness: stuck ? 'violated' : checked.liveness,
    sizes: checked.sizes.map(({ coverage: { size }, safety, liveness, limit }) => ({ size, safety, liveness, limit })),
    counterexamples: [unsafe, stuck].filter((found) => found !== undefined),
    growth: growthOf(algorithm, runs, { file, tags, reference }),
    ...endingOf(runs, checked.counterexamples),
    problem: null,
  }
}
