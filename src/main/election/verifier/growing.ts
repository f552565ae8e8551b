import type { Limit } from '#shared/election/verifier/verify.ts'
import { valueOf } from '../sandbox/machine.ts'
import type { Transitions } from './model/transitions.ts'
import type { RingSearch } from './ring-search.ts'

/** Texts are numbered as they are met, so the latest show what keeps changing. */
const sampleLength = 2000
const maxTextLength = 1000

function* numbersIn(value: unknown, path: string): Generator<[path: string, value: number]> {
  if (typeof value === 'number') yield [path, value]
  else if (Array.isArray(value)) yield [`${path}.length`, value.length]
  else if (typeof value === 'object' && value !== null)
    for (const [key, part] of Object.entries(value)) yield* numbersIn(part, `${path}.${key.slice(0, 40)}`)
}

/** The number, in a state or a message, that took more values than ids, positions and tags can account for. */
function findCounter(transitions: Transitions, size: number, tags: number): string | undefined {
  const seen = new Map<string, Set<number>>()
  const samples = { state: transitions.latestStates(sampleLength), message: transitions.messages.slice(-sampleLength) }
  for (const [name, texts] of Object.entries(samples))
    for (const text of texts.filter(({ length }) => length < maxTextLength))
      for (const [path, value] of numbersIn(valueOf(text), name))
        seen.set(path, (seen.get(path) ?? new Set()).add(value))
  const [path, values] = [...seen].sort(([, one], [, other]) => other.size - one.size)[0] ?? []
  return values && values.size > 10 + 4 * size + tags ? path : undefined
}

/** What may have kept a search from finishing. */
export function findGrowing({ transitions, queues }: RingSearch, size: number, tags: number): Partial<Limit> {
  const growing = findCounter(transitions, size, tags)
  if (growing) return { growing }
  return queues.length.some((length) => length > 4 + 2 * size) ? { pilesUp: true } : {}
}
