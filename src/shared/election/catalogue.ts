import { changRoberts } from '#algorithms/chang-roberts/lecture.ts'
import { franklin } from '#algorithms/franklin/lecture.ts'
import { hirschbergSinclair } from '#algorithms/hirschberg-sinclair/lecture.ts'
import { itaiRodeh } from '#algorithms/itai-rodeh/lecture.ts'
import { leLann } from '#algorithms/le-lann/lecture.ts'
import { peterson } from '#algorithms/peterson/lecture.ts'
import type { AlgorithmChoice, BuiltInName } from './algorithm-choice.ts'
import type { Assumption, Bilingual, Lecture } from './lectures/lecture.ts'
import { ownAlgorithm } from './lectures/own-algorithm.ts'
import type { Model, Scenario } from './scenario.ts'

export const lectures: Record<BuiltInName, Lecture> = {
  'le-lann': leLann,
  'chang-roberts': changRoberts,
  peterson,
  'itai-rodeh': itaiRodeh,
  franklin,
  'hirschberg-sinclair': hirschbergSinclair,
}

export function lectureOf(algorithm: AlgorithmChoice): Lecture {
  return typeof algorithm === 'string' ? lectures[algorithm] : { ...ownAlgorithm, title: algorithm.name }
}

/** What an algorithm's assumptions are about. */
export type Conditions = Model & Pick<Scenario, 'algorithm' | 'ids' | 'tags'>

const assumptions: Record<Assumption, Bilingual & { isBrokenBy(scenario: Conditions): boolean }> = {
  fifo: { en: 'FIFO channels', fr: 'Canaux FIFO', isBrokenBy: ({ fifo }) => !fifo },
  'unique-ids': {
    en: 'Unique ids',
    fr: 'Identifiants uniques',
    isBrokenBy: ({ ids, duplicateIds }) => (Array.isArray(ids) ? new Set(ids).size < ids.length : duplicateIds),
  },
  'several-tags': { en: 'At least two tags', fr: 'Au moins deux tags', isBrokenBy: ({ tags }) => tags === 1 },
  'no-loss': { en: 'No message is lost', fr: 'Aucun message perdu', isBrokenBy: ({ loss }) => loss > 0 },
  'no-duplication': {
    en: 'No message is duplicated',
    fr: 'Aucun message dupliqué',
    isBrokenBy: ({ duplication }) => duplication > 0,
  },
  'no-crash': { en: 'No process crashes', fr: 'Aucune panne de processus', isBrokenBy: ({ crash }) => !!crash },
}

export interface CheckedAssumption {
  name: Assumption
  title: Bilingual
  broken: boolean
}

/** What the scenario's algorithm relies on, and which of those the scenario takes away. */
export function checkAssumptions(scenario: Conditions): CheckedAssumption[] {
  return lectureOf(scenario.algorithm).assumptions.map((name) => {
    const { isBrokenBy, ...title } = assumptions[name]
    return { name, title, broken: isBrokenBy(scenario) }
  })
}
