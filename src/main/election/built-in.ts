import type { Algorithm } from '#shared/election/algorithm.ts'
import { inEveryFolder } from '#shared/election/algorithm-choice.ts'

/** None of these changes a message after sending or receiving it, so a driver need not copy messages. */
export const builtInAlgorithms = inEveryFolder(
  'algorithm.ts',
  import.meta.glob<Algorithm>('../../algorithms/*/algorithm.ts', { eager: true, import: 'default' }),
)
