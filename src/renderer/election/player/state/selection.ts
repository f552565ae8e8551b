import type { Side } from '#shared/election/algorithm.ts'

/** The channel on which a position sends to one side. */
export interface Channel {
  from: number
  side: Side
}

export type Selection = { position: number } | Channel

export function channelsOf(size: number, bidirectional: boolean): Channel[] {
  const sides: Side[] = bidirectional ? ['right', 'left'] : ['right']
  return sides.flatMap((side) => Array.from({ length: size }, (_, index) => ({ from: index + 1, side })))
}

export const receiverOf = ({ from, side }: Channel, size: number): number =>
  ((from - 1 + (side === 'right' ? 1 : size - 1)) % size) + 1

export const positionOf = (part?: Selection): number | undefined =>
  part && 'position' in part ? part.position : undefined

export const isOnChannel = (message?: Channel, part?: Selection): boolean =>
  !!message && !!part && keyOf(message) === keyOf(part)

export const keyOf = (part: Selection): string => ('side' in part ? `${part.side}${part.from}` : `p${part.position}`)
