import type { Counterexample, Limit, Property } from '#shared/election/verifier/verify.ts'
import type { Machine } from '../sandbox/machine.ts'
import { type Budget, catchLimit } from './budget.ts'
import { Queues } from './model/queues.ts'
import { Transitions } from './model/transitions.ts'
import { type Ring, World } from './model/world.ts'
import { hasCycle } from './search/components.ts'
import { Explorer, type Step, type Strategy } from './search/explorer.ts'
import { findFairLoop } from './search/fair-loop.ts'
import { nowhere } from './search/graph.ts'
import { bestReduction, noReduction, oneAtATime, startsFirst } from './search/reductions.ts'

export interface Violation {
  property: Property
  kind: Counterexample['kind']
  ring: Ring
  steps: Step[]
  loop: Step[]
}

export interface RingAnswer {
  violations: Violation[]
  /** Whether the properties that were not found violated hold on this ring. */
  complete: boolean
  /** Absent from an incomplete answer that only ran out of the work allowed. */
  limit?: Limit
  states: number
  steps: number
}

/** A longer stride stores fewer states, but goes more times round a cycle before it meets one of them again. */
const stride = 256
/** The work spent on each attempt at a shorter counterexample. */
const shorteningWork = 100_000
/** The work that wrong assumptions may waste on one ring, before it is searched without any. */
const maxWastedWork = 1_000_000
const cautious: Strategy = { reduction: startsFirst, stride: 0 }

/** Searches rings one after another, sharing what is learnt of the algorithm. */
export class RingSearch {
  readonly transitions: Transitions
  readonly queues: Queues
  /** The search under way. */
  explorer?: Explorer
  private readonly budget: Budget
  private readonly strategy: Strategy

  constructor(machine: Machine, { fifo, reduction }: { fifo: boolean; reduction: boolean }, budget: Budget) {
    this.transitions = new Transitions(machine, budget)
    this.queues = new Queues(fifo)
    this.budget = budget
    const chosen = reduction ? bestReduction(machine.bidirectional, fifo) : noReduction
    this.strategy = { reduction: chosen, stride: chosen === oneAtATime ? stride : 0 }
    budget.bytes = () => this.transitions.bytes + this.queues.bytes + (this.explorer?.bytes ?? 0)
  }

  /** Looks for a violation of each of the `wanted` properties. */
  search(ring: Ring, wanted: Property[], maxWork: number, strategy = this.strategy): RingAnswer {
    const { transitions, budget } = this
    const giveUpAt = budget.work + maxWastedWork
    for (;;) {
      const { wrongAssumptions } = transitions
      const isSound = (): boolean => !strategy.reduction.addForced || transitions.wrongAssumptions === wrongAssumptions
      const explorer = (this.explorer = new Explorer(new World(ring, transitions, this.queues), strategy, budget))
      const limit = catchLimit(() => this.explore(explorer, wanted, maxWork, isSound))
      if (isSound()) return this.conclude(explorer, ring, wanted, limit) ?? this.search(ring, wanted, maxWork, cautious)
      if (limit) return { violations: [], complete: false, limit, states: 0, steps: 0 }
      if (budget.work > giveUpAt) strategy = cautious
    }
  }

  /** Undefined where the reduction met a cycle that it cannot judge. */
  private conclude(explorer: Explorer, ring: Ring, wanted: Property[], limit?: Limit): RingAnswer | undefined {
    const { graph, strategy, world } = explorer
    const violations: Violation[] = []
    const answer = { violations, states: explorer.store.count, steps: explorer.steps }

    const report = (property: Property, kind: Violation['kind'], state: number): boolean => {
      if (!wanted.includes(property) || state === nowhere) return !wanted.includes(property)
      violations.push({ property, kind, ring, steps: explorer.stepsOf(graph.pathTo(state)), loop: [] })
      return true
    }
    const safetySettled = report('safety', 'two-leaders', explorer.twoLeaders)
    const livenessSettled = report('liveness', 'dead-end', explorer.deadEnd)
    if (safetySettled && livenessSettled) return { ...answer, complete: true }
    if (limit?.kind === 'cancelled') return { ...answer, complete: false, limit }

    if (strategy.reduction.cycles === 'inconclusive') {
      if (!limit && hasCycle(graph)) return undefined
    } else if (!livenessSettled) {
      const found = findFairLoop(explorer, () => this.budget.stopIfCancelled())
      if (found) {
        const [steps, loop] = [found.path, found.loop].map((links) => explorer.stepsOf(links))
        violations.push({ property: 'liveness', kind: 'loop', ring, steps, loop })
      }
    }
    if (explorer.isFinished && explorer.overflowed) limit ??= { kind: 'channel', value: world.maxQueueLength }
    const complete = violations.length === wanted.length || (explorer.isFinished && !limit)
    return { ...answer, complete, limit }
  }

  /** The shortest of the violations that a few quick searches find. Without reduction, the first found is shortest. */
  shorten(violation: Violation): Violation {
    const lengthOf = ({ steps, loop }: Violation): number => steps.length + loop.length
    if (this.strategy.reduction === noReduction) return violation
    for (const reduction of [noReduction, this.strategy.reduction]) {
      const strategy = { reduction, stride: 0 }
      const [found] = this.search(violation.ring, [violation.property], shorteningWork, strategy).violations
      if (found) return lengthOf(found) < lengthOf(violation) ? found : violation
    }
    return violation
  }

  private explore(explorer: Explorer, wanted: Property[], maxWork: number, isSound: () => boolean): void {
    const lastWork = this.budget.work + maxWork
    const wantsSafety = wanted.includes('safety')
    const wantsLiveness = wanted.includes('liveness')
    while (!explorer.isFinished && this.budget.work < lastWork && isSound()) {
      const seeksLeaders = wantsSafety && explorer.twoLeaders === nowhere
      if (!seeksLeaders && !(wantsLiveness && explorer.deadEnd === nowhere)) return
      explorer.expandNext(seeksLeaders ? 1 : 0)
    }
  }
}
