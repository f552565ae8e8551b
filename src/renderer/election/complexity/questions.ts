import { builtInNames } from '#shared/election/algorithm-choice.ts'
import type { SweepInput } from '#shared/election/sweep.ts'

/** Ready sweeps, each of which takes about a second. */
export const questions = {
  growth: { algorithms: [...builtInNames], sizes: [4, 8, 16, 32, 64, 128, 256], runs: 50 },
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
