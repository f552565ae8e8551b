import { always, exact, harmonic, type Theory } from '#shared/election/theory.ts'

export default function theory(n: number, k: number): Theory {
  // The mean distance between the initiators, placed at random.
  const gap = (n + 1) / (k + 1)
  return {
    messages: {
      best: exact(n + k - 1, 'n + k − 1'),
      average: exact(n * harmonic(k), 'n·Hₖ'),
      worst: exact(n * k - (k * (k - 1)) / 2, 'n·k − k(k − 1)/2'),
      ascending: exact(n * k - (gap * k * (k - 1)) / 2),
      descending: exact(n + gap * (k - 1)),
    },
    phases: always(exact(1)),
    time: always(exact(n, 'n')),
  }
}
