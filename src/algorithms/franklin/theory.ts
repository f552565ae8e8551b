import { localMinimaTheory } from '#algorithms/peterson/local-minima.ts'
import type { Theory } from '#shared/election/theory.ts'

export default function theory(n: number, k: number): Theory {
  return localMinimaTheory(n, k, 2)
}
