import type { CheckProgress, CheckResult } from '#shared/election/verifier/check.ts'
import { properties, type VerifyResult, worstOf } from '#shared/election/verifier/verify.ts'
import type { Machine } from '../sandbox/machine.ts'
import type { Observer } from './budget.ts'
import { type Question, verify } from './verify.ts'

export type CheckQuestion = Omit<Question, 'size' | 'ids' | 'initiators' | 'reduction'> & { maxSize: number }

/** Verifies every ring from 2 processes up to `maxSize`. Each size gets an equal share of the time that is left. */
export function check(machine: Machine, question: CheckQuestion, observer: Observer<CheckProgress>): CheckResult {
  const start = observer.now()
  const sizes: VerifyResult[] = []
  const report = (): void => observer.report(() => ({ sizes }))
  for (let size = 2; size <= question.maxSize; size++) {
    const share = (question.seconds - (observer.now() - start)) / (question.maxSize - size + 1)
    const seconds = Math.max(0.1, Math.round(share * 10) / 10)
    sizes.push(verify(machine, { ...question, size, seconds, reduction: true }, { ...observer, report }))
  }

  const all = sizes.flatMap(({ counterexamples }) => counterexamples)
  return {
    algorithm: sizes[0].algorithm,
    safety: worstOf(sizes.map(({ safety }) => safety)),
    liveness: worstOf(sizes.map(({ liveness }) => liveness)),
    sizes,
    counterexamples: properties.flatMap((wanted) => all.find(({ property }) => property === wanted) ?? []),
    seconds: observer.now() - start,
  }
}
