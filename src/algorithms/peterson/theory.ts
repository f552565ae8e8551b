import type { Theory } from '#shared/election/theory.ts'
import { localMinimaTheory } from './local-minima.ts'

export default function theory(n: number, k: number): Theory {
  return localMinimaTheory(n, k, 1)
}
