import type { Wording } from '../wording.ts'
import { lectureOf } from './algorithm-choice.ts'
import type { Assumption } from './lecture.ts'
import type { Model, Scenario } from './scenario.ts'

/** What an algorithm's assumptions are about. */
export type Conditions = Model & Pick<Scenario, 'algorithm' | 'ids' | 'tags'>

const isBrokenBy: Record<Assumption, (conditions: Conditions) => boolean> = {
  fifo: ({ fifo }) => !fifo,
  'unique-ids': ({ ids, duplicateIds }) => (Array.isArray(ids) ? new Set(ids).size < ids.length : duplicateIds),
  'several-tags': ({ tags }) => tags === 1,
  'no-loss': ({ loss }) => loss > 0,
  'no-duplication': ({ duplication }) => duplication > 0,
  'no-crash': ({ crash }) => !!crash,
}

/** What the algorithm relies on, and these conditions take away. */
export const brokenAssumptions = (conditions: Conditions): Assumption[] =>
  lectureOf(conditions.algorithm).assumptions.filter((name) => isBrokenBy[name](conditions))

export const assumptionTitle = (name: Assumption, words: Wording): string => words.t(`election.assumptions.${name}`)
