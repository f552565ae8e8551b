import { always, exact, type Theory } from '#shared/election/theory.ts'

export default function theory(n: number, k: number): Theory {
  return { messages: always(exact(n * k, 'n·k')), phases: always(exact(1)), time: always(exact(n, 'n')) }
}
