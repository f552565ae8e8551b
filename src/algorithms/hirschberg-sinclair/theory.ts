import { always, exact, type Figure, type Theory } from '#shared/election/theory.ts'

export default function theory(n: number, k: number): Theory {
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
}
