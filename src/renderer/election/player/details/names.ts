import { t } from '#renderer/shell/wording.ts'
import type { Replay } from '#shared/election/replay/replay.ts'
import { type Channel, receiverOf } from '../state/selection.ts'

export const processName = (replay: Replay, position: number): string => replay.process(position, 0).name

export function channelName(replay: Replay, channel: Channel): string {
  const ends = [channel.from, receiverOf(channel, replay.size)].map((position) => processName(replay, position))
  // On a ring of two, both channels of a process lead to the same neighbour.
  const twin = replay.size === 2 && replay.result.algorithm.bidirectional
  return ends.join(' → ') + (twin ? ` (${t(`player.inspector.${channel.side}`)})` : '')
}
