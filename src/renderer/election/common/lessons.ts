import { builtInNames } from '#shared/election/algorithm-choice.ts'
import type { ScenarioInput } from '#shared/election/scenario.ts'
import type { SweepInput } from '#shared/election/sweep.ts'

// The one place in the window that names algorithms. The words are in `lessons.json`, under the same names.

/** The one that the player and the editor open on. */
export const defaultAlgorithm = 'chang-roberts'

/** Those beside which a student's file is first measured. */
export const defaultRivals = ['chang-roberts', 'peterson']

const mixed = [5, 2, 7, 4, 8, 1, 6, 3]

/** Runs worth showing, each ready to play, by group and by name. */
export const lessons: Record<string, Record<string, ScenarioInput>> = {
  typical: {
    'chang-roberts': { algorithm: 'chang-roberts', ids: mixed, seed: 1 },
    'le-lann': { algorithm: 'le-lann', ids: [4, 6, 2, 1, 5, 3], initiators: [1, 3, 5, 6], seed: 1 },
    peterson: { algorithm: 'peterson', ids: mixed, seed: 1 },
    'itai-rodeh': { algorithm: 'itai-rodeh', size: 6, seed: 22 },
    franklin: { algorithm: 'franklin', ids: mixed, seed: 1 },
    'hirschberg-sinclair': { algorithm: 'hirschberg-sinclair', ids: mixed, seed: 1 },
  },
  remarkable: {
    'chang-roberts-best': { algorithm: 'chang-roberts', size: 8, ids: 'descending', seed: 1 },
    'chang-roberts-worst': { algorithm: 'chang-roberts', size: 8, ids: 'ascending', seed: 1 },
    'peterson-not-smallest': { algorithm: 'peterson', ids: [1, 4, 2, 5, 3], seed: 1 },
    'itai-rodeh-tie': { algorithm: 'itai-rodeh', size: 5, tags: 2, seed: 4 },
  },
  broken: {
    'le-lann-no-fifo': { algorithm: 'le-lann', ids: [1, 2, 3], fifo: false, seed: 20 },
    'chang-roberts-duplicate-ids': { algorithm: 'chang-roberts', ids: [1, 4, 3, 1, 5, 2], duplicateIds: true, seed: 1 },
    'chang-roberts-crash': { algorithm: 'chang-roberts', ids: mixed, crash: { position: 4, time: 2 }, seed: 1 },
    'itai-rodeh-one-tag': { algorithm: 'itai-rodeh', size: 4, tags: 1, budget: 100, seed: 1 },
  },
}

/** Ready sweeps, each of which takes about a second. */
export const questions = {
  growth: { algorithms: builtInNames, sizes: [4, 8, 16, 32, 64, 128, 256], runs: 50 },
  tags: { algorithms: ['itai-rodeh'], sizes: [8, 32], tags: [2, 3, 4, 8, 16, 32, 64, 256], runs: 2000 },
  order: {
    algorithms: ['chang-roberts'],
    sizes: [4, 8, 16, 32, 64, 128, 256],
    ids: ['ascending', 'random', 'descending'],
    runs: 100,
  },
  initiators: {
    algorithms: ['le-lann', 'chang-roberts', 'peterson'],
    sizes: [128],
    initiators: [1, 2, 4, 8, 16, 32, 64, 128],
    runs: 100,
  },
} satisfies Record<string, SweepInput>

export type Question = keyof typeof questions
