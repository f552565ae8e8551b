import type { RingFamily } from '#shared/election/verifier/verify.ts'
import type { Ring } from './model/world.ts'

const range = (size: number): number[] => Array.from({ length: size }, (_, at) => at)
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
const factorial = (size: number): number => range(size).reduce((product, at) => product * (at + 1), 1)
const gcd = (first: number, second: number): number => (second === 0 ? first : gcd(second, first % second))

/**
 * The rings that a question is about. An algorithm can depend on the values of ids (by electing id 1, or sorting ids
 * as text), so every order of 1 to n is followed by every order of ids that are neither small nor consecutive.
 */
export function familiesOf(
  size: number,
  anonymous: boolean,
  given: { ids?: number[]; initiators?: number[] },
): RingFamily[] {
  const initiators = given.initiators ?? 'every'
  if (anonymous || given.ids) return [{ ids: anonymous ? null : (given.ids ?? null), everyOrder: false, initiators }]
  const oneToSize = range(size).map((at) => at + 1)
  const scattered = range(size).map((at) => 9 + at * (2 + 3 * at))
  return [
    { ids: oneToSize, everyOrder: true, initiators },
    { ids: scattered, everyOrder: true, initiators: given.initiators ?? oneToSize },
  ]
}

/** A process does not know its position, so a ring behaves as its rotations do. */
const holdsItsRotations = ({ initiators }: RingFamily, size: number): boolean =>
  initiators === 'every' || initiators.length === size

export function countRings(family: RingFamily, size: number): number {
  const orders = family.everyOrder ? factorial(holdsItsRotations(family, size) ? size - 1 : size) : 1
  if (family.initiators !== 'every') return orders
  // Burnside's lemma counts the sets up to rotation.
  return family.ids ? orders * (2 ** size - 1) : sum(range(size).map((turn) => 2 ** gcd(size, turn))) / size - 1
}

/** In lexicographic order, from a sorted list, leaving the first `fixed` items in place. */
function* permutations(sorted: number[], fixed: number): Generator<number[]> {
  const items = [...sorted]
  for (;;) {
    yield [...items]
    const pivot = items.findLastIndex((item, at) => item < items[at + 1])
    if (pivot < fixed) return
    const swap = items.findLastIndex((item) => item > items[pivot])
    ;[items[pivot], items[swap]] = [items[swap], items[pivot]]
    items.push(...items.splice(pivot + 1).reverse())
  }
}

/** The smallest sets come first, since their counterexamples are the easiest to read. */
function* initiatorSets({ ids, initiators }: RingFamily, size: number): Generator<boolean[]> {
  if (initiators !== 'every') return yield range(size).map((at) => initiators.includes(at + 1))
  for (let count = 1; count <= size; count++) {
    // 0 marks an initiator. Among the rotations of an anonymous ring, the least stands for all.
    const sorted = range(size).map((at) => Number(at >= count))
    for (const marks of permutations(sorted, ids ? 0 : 1)) {
      const text = marks.join('')
      if (ids || range(size).every((turn) => text <= text.slice(turn) + text.slice(0, turn)))
        yield marks.map((mark) => mark === 0)
    }
  }
}

export function* ringsOf(families: RingFamily[], size: number, tags: number): Generator<Ring> {
  for (const family of families) {
    const ids = family.ids ?? range(size).fill(0)
    const fixed = family.everyOrder ? Number(holdsItsRotations(family, size)) : size
    for (const initiators of initiatorSets(family, size))
      for (const order of permutations(ids, fixed)) yield { ids: order, initiators, tags }
  }
}
