import type { AlgorithmChoice, BuiltInName } from '../algorithm-choice.ts'
import { harmonic } from './harmonic.ts'
import { expectItaiRodeh, isChainExact } from './itai-rodeh.ts'
import { maxExactInitiators, meanPhases } from './local-minima.ts'

export interface Figure {
  /** Infinity where there is no bound. */
  value: number
  kind: 'exact' | 'about' | 'at-least' | 'at-most'
  /** In n, the size, and k, the number of initiators. */
  formula?: string
}

/** Over the orders of ids, the places of the initiators and the draws. What is not known is absent. */
export interface Cases {
  best?: Figure
  average?: Figure
  worst?: Figure
}

/** Under the algorithm's assumptions. `time` is in rounds, with all initiators starting together. */
export type Theory = Record<'messages' | 'phases' | 'time', Cases>

export interface RingShape {
  size: number
  initiatorCount: number
  tags: number
}

const exact = (value: number, formula?: string): Figure => ({ value, kind: 'exact', formula })
const always = (figure: Figure): Cases => ({ best: figure, average: figure, worst: figure })
const nothing: Theory = { messages: {}, phases: {}, time: {} }

/** Peterson and Franklin both keep the local minima, about a third of the ids, and end with one more phase. */
function localMinima(n: number, k: number, lastLaps: number): Theory {
  const last = lastLaps === 1 ? 'n' : '2n'
  const messagesIn = (phases: number): number => 2 * n * (phases - 1) + lastLaps * n
  const fewest = Math.min(k, 2)
  const most = Math.floor(Math.log2(k)) + 1
  const mean = meanPhases(k)
  const kind = k <= maxExactInitiators ? 'exact' : 'about'
  return {
    messages: {
      best: exact(messagesIn(fewest), k > 1 ? `${2 + lastLaps}n` : last),
      average: { value: messagesIn(mean), kind, formula: `≈ 2n·log₃ k + ${last}` },
      worst: exact(messagesIn(most), `2n⌊log₂ k⌋ + ${last}`),
    },
    phases: { best: exact(fewest), average: { value: mean, kind }, worst: exact(most, '⌊log₂ k⌋ + 1') },
    time: { best: { value: n, kind: 'at-least', formula: 'n' } },
  }
}

const theories: Record<BuiltInName, (n: number, k: number, tags: number) => Theory> = {
  'le-lann': (n, k) => ({
    messages: always(exact(n * k, 'n·k')),
    phases: always(exact(1)),
    time: always(exact(n, 'n')),
  }),

  'chang-roberts': (n, k) => ({
    messages: {
      best: exact(n + k - 1, 'n + k − 1'),
      average: exact(n * harmonic(k), 'n·Hₖ'),
      worst: exact(n * k - (k * (k - 1)) / 2, 'n·k − k(k − 1)/2'),
    },
    phases: always(exact(1)),
    time: always(exact(n, 'n')),
  }),

  peterson: (n, k) => localMinima(n, k, 1),

  franklin: (n, k) => localMinima(n, k, 2),

  'itai-rodeh'(n, k, tags) {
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
  },

  'hirschberg-sinclair'(n, k) {
    const doublings = Math.ceil(Math.log2(n))
    const thereAndBack = 2 * (2 ** doublings - 1)
    const winnerAlone = 2 * (thereAndBack + n)
    const bound: Figure = {
      value: 8 * n + 8 * Math.ceil(n * Math.log2(n)),
      kind: 'at-most',
      formula: '8n + 8⌈n·log₂ n⌉',
    }
    return {
      messages:
        k === 1
          ? always(exact(winnerAlone))
          : { best: { value: winnerAlone + 2 * (k - 1), kind: 'at-least' }, worst: bound },
      phases: always(exact(doublings + 1, '⌈log₂ n⌉ + 1')),
      time: always(exact(thereAndBack + n)),
    }
  },
}

/** Nothing is known of a student's algorithm. `expected.ts` checks the assumptions first. */
export function theoryOf(algorithm: AlgorithmChoice, { size, initiatorCount, tags }: RingShape): Theory {
  return typeof algorithm === 'string' ? theories[algorithm](size, initiatorCount, tags) : nothing
}
