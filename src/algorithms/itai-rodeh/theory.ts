import { type Cases, exact, type Figure, type Theory } from '#shared/election/theory.ts'
import { expectItaiRodeh, isChainExact } from './markov-chain.ts'

export default function theory(n: number, k: number, tags: number): Theory {
  const { laps, phases } = expectItaiRodeh(k, tags)
  const cases = (best: Figure, average: number): Cases => ({
    best,
    average: { value: average, kind: isChainExact(k, tags) ? 'exact' : 'about' },
    worst: k > 1 ? exact(Infinity) : best,
  })
  const fewest: Figure = { value: n + k - 1, kind: tags >= k ? 'exact' : 'at-least', formula: 'n + k − 1' }
  return {
    messages: cases(fewest, n * laps),
    phases: cases(exact(1), phases),
    time: cases(exact(n, 'n'), n * phases),
  }
}
