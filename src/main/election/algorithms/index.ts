import type { BuiltInName } from '../../../shared/election/algorithm-choice.ts'
import type { Algorithm } from '../../../shared/election/algorithm.ts'
import changRoberts from './chang-roberts.ts'
import franklin from './franklin.ts'
import hirschbergSinclair from './hirschberg-sinclair.ts'
import itaiRodeh from './itai-rodeh.ts'
import leLann from './le-lann.ts'
import peterson from './peterson.ts'

/** None of these changes a message after sending or receiving it, so a driver need not copy messages. */
export const builtInAlgorithms: Record<BuiltInName, Algorithm> = {
  'le-lann': leLann,
  'chang-roberts': changRoberts,
  peterson,
  'itai-rodeh': itaiRodeh,
  franklin,
  'hirschberg-sinclair': hirschbergSinclair,
}
