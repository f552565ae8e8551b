import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import type { Verdict } from '#shared/election/run.ts'
import {
  type Limit,
  properties,
  type Property,
  type VerifyProgress,
  type VerifyResult,
} from '#shared/election/verifier/verify.ts'
import type { Machine } from '../sandbox/machine.ts'
import { Budget, catchLimit, type Observer } from './budget.ts'
import { toCounterexample } from './counterexample.ts'
import { findGrowing } from './growing.ts'
import type { Ring } from './model/world.ts'
import { RingSearch, type Violation } from './ring-search.ts'
import { countRings, familiesOf, ringsOf } from './rings.ts'

export interface Question {
  /** What `machine` was made from, for the counterexamples. */
  algorithm: AlgorithmChoice
  size: number
  /** Every order unless set. */
  ids?: number[]
  /** Distinct positions. Every non-empty set unless set. */
  initiators?: number[]
  fifo: boolean
  tags?: number
  reduction: boolean
  seconds: number
  megabytes: number
}

/** A ring that needs more work than this waits for the others, so that an endless one does not hide their faults. */
const firstLookWork = 100_000
const maxPostponed = 1000

export function verify(machine: Machine, question: Question, observer: Observer<VerifyProgress>): VerifyResult {
  const { size, fifo, tags = size } = question
  const families = familiesOf(size, machine.anonymous, question)
  const ringCount = families.reduce((total, family) => total + countRings(family, size), 0)
  const rings = Number.isFinite(ringCount) ? ringCount : null
  const budget = new Budget(question, observer)
  const search = new RingSearch(machine, question, budget)
  const violations = new Map<Property, Violation>()
  const totals = { ringsSearched: 0, states: 0, steps: 0 }
  let limit: Limit | undefined

  const progress = (): VerifyProgress => ({
    rings,
    ringsSearched: totals.ringsSearched,
    states: totals.states + (search.explorer?.store.count ?? 0),
    megabytes: budget.bytes() / 1e6,
    seconds: budget.seconds,
  })
  budget.onCheck = () => observer.report(progress)

  const isOver = (): boolean => violations.size === properties.length || (!!limit && limit.kind !== 'channel')
  /** False where the ring must be searched again, for longer. */
  const searchRing = (ring: Ring, maxWork: number): boolean => {
    const wanted = properties.filter((property) => !violations.has(property))
    const answer = search.search(ring, wanted, maxWork)
    for (const found of answer.violations) violations.set(found.property, answer.limit ? found : search.shorten(found))
    if (!answer.complete && !answer.limit) return false
    limit = answer.limit ?? limit
    totals.ringsSearched += Number(answer.complete)
    totals.states += answer.states
    totals.steps += answer.steps
    return true
  }
  const searchAll = (): void => {
    const postponed: Ring[] = []
    for (const ring of ringsOf(families, size, tags)) {
      const mayWait = rings !== 1 && postponed.length < maxPostponed
      if (!searchRing(ring, mayWait ? firstLookWork : Infinity)) postponed.push(ring)
      if (isOver()) return
    }
    for (const ring of postponed) if (searchRing(ring, Infinity) && isOver()) return
  }
  limit = catchLimit(searchAll) ?? limit
  if (limit?.kind === 'time' || limit?.kind === 'memory') limit = { ...limit, ...findGrowing(search, size, tags) }

  const verdictOn = (property: Property): Verdict =>
    violations.has(property) ? 'violated' : totals.ringsSearched === rings ? 'holds' : 'unknown'
  const counterexamples = properties
    .flatMap((property) => violations.get(property) ?? [])
    .map((violation) => toCounterexample(violation, question, search.transitions))
  const { name, anonymous, bidirectional } = machine
  const { ringsSearched, states, steps } = totals
  return {
    algorithm: { name, anonymous, bidirectional },
    safety: verdictOn('safety'),
    liveness: verdictOn('liveness'),
    states,
    steps,
    seconds: budget.seconds,
    coverage: { size, fifo, tags: search.transitions.hasDrawn ? tags : null, families, rings, ringsSearched },
    ...(properties.map(verdictOn).includes('unknown') && { limit }),
    counterexamples,
    counterexample: counterexamples[0] ?? null,
  }
}
