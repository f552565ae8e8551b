import type { Problem } from '#shared/problem.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'
import {
  type Counterexample,
  type Coverage,
  type Limit,
  overallVerdict,
  properties,
  type RingFamily,
  type Verdicts,
  type VerifyResult,
} from './verify.ts'

export const verdictTones = { holds: 'good', violated: 'bad', unknown: 'warning' } as const

/** One word for two verdicts, which names what is violated. */
export function gistOf(verdicts: Verdicts): 'holds' | 'unknown' | 'safety' | 'liveness' | 'both' {
  const overall = overallVerdict(verdicts)
  if (overall !== 'violated') return overall
  const violated = properties.filter((property) => verdicts[property] === 'violated')
  return violated.length > 1 ? 'both' : violated[0]
}

export const headlineOf = (verdicts: Verdicts, { t }: Wording): string => t(`verifier.headlines.${gistOf(verdicts)}`)

export const lineOfProblem = (problem?: Problem | null): number | undefined =>
  Number(problem?.values?.line) || undefined

function listOf(numbers: number[]): string {
  return (numbers.length > 12 ? [...numbers.slice(0, 8), '…', ...numbers.slice(-2)] : numbers).join(', ')
}

function describeFamily({ ids, everyOrder, initiators }: RingFamily, size: number, { t }: Wording): string {
  const named = ids
    ? t(everyOrder ? 'verifier.rings.everyOrder' : 'verifier.rings.ids', { list: listOf(ids) })
    : t('verifier.rings.anonymous')
  if (initiators === 'every') return `${named}, ${t('verifier.rings.everySet')}`
  const key = initiators.length === size ? 'verifier.rings.everyone' : 'verifier.rings.initiators'
  return `${named}, ${t(key, { list: listOf(initiators), count: initiators.length })}`
}

export function describeLimit({ kind, value, growing, pilesUp }: Limit, { t }: Wording): string {
  const stop = t(`verifier.limits.${kind}`, { value })
  if (growing) return `${stop} ${t('verifier.growing', { growing })}`
  return pilesUp ? `${stop} ${t('verifier.pilesUp')}` : stop
}

function describeCoverage({ size, fifo, tags, families }: Coverage, words: Wording): string {
  return words.t('verifier.rings.coverage', {
    size,
    channels: fifo ? 'fifo' : 'noFifo',
    draws: tags === null ? '' : words.t('verifier.rings.draws', { tags }),
    families: families.map((family) => describeFamily(family, size, words)).join(words.t('verifier.rings.separator')),
  })
}

function describeRingCount({ rings, ringsSearched }: Coverage, { t }: Wording): string {
  const total = rings === null ? '> 1e+308' : rings > 1e15 ? rings.toExponential(1) : rings
  return t('verifier.rings.searched', { searched: ringsSearched, rings: total })
}

export function describeCounterexample(counterexample: Counterexample, words: Wording): string {
  const { kind, steps, loopSteps = 0, ids, initiators, scenario } = counterexample
  const ring = describeFamily({ ids, everyOrder: false, initiators }, scenario.size ?? 0, words)
  return words.t(`verifier.counterexamples.${kind}`, { steps, first: steps - loopSteps + 1, ring })
}

/** Why a search stopped short, if it did, which rings it was about, and how many of them it covered. */
export function scopeOf({ limit, coverage }: VerifyResult, words: Wording): string[] {
  const stop = limit ? [describeLimit(limit, words)] : []
  return [...stop, describeCoverage(coverage, words), describeRingCount(coverage, words)]
}

export function verifyNotes(result: VerifyResult, words: Wording): string[] {
  return [...result.counterexamples.map((found) => describeCounterexample(found, words)), ...scopeOf(result, words)]
}

export function verifyFigures(result: VerifyResult, words: Wording): Fact[] {
  return [
    ...properties.map((property) => ({
      label: words.t(`verifier.properties.${property}`),
      value: words.t(`verifier.verdicts.${result[property]}`),
      tone: verdictTones[result[property]],
    })),
    { label: words.t('verifier.figures.states'), value: words.number(result.states) },
    { label: words.t('verifier.figures.steps'), value: words.number(result.steps) },
    { label: words.t('verifier.figures.time'), value: words.seconds(result.seconds) },
  ]
}
