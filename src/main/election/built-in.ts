import changRoberts from '#algorithms/chang-roberts/algorithm.ts'
import franklin from '#algorithms/franklin/algorithm.ts'
import hirschbergSinclair from '#algorithms/hirschberg-sinclair/algorithm.ts'
import itaiRodeh from '#algorithms/itai-rodeh/algorithm.ts'
import leLann from '#algorithms/le-lann/algorithm.ts'
import peterson from '#algorithms/peterson/algorithm.ts'
import type { Algorithm } from '#shared/election/algorithm.ts'
import type { BuiltInName } from '#shared/election/algorithm-choice.ts'

/** None of these changes a message after sending or receiving it, so a driver need not copy messages. */
export const builtInAlgorithms: Record<BuiltInName, Algorithm> = {
  'le-lann': leLann,
  'chang-roberts': changRoberts,
  peterson,
  'itai-rodeh': itaiRodeh,
  franklin,
  'hirschberg-sinclair': hirschbergSinclair,
}
