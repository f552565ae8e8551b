import type { Replay } from '#shared/election/replay/replay.ts'
import type { MessageView, Move } from '#shared/election/replay/views.ts'
import type { Choice, Scenario } from '#shared/election/scenario.ts'

const channelOf = ({ to, side }: MessageView): string => `${to} ${side}`

function deliveryOf({ to, side }: MessageView, index: number): Choice {
  return { deliver: to, ...(side === 'left' && { from: 'right' }), ...(index > 0 && { index }) }
}

/** Everything that may happen just after a step: a waiting initiator starts, or one of the `limit` oldest messages is delivered. */
export function movesAt(replay: Replay, step: number, limit = Infinity): Move[] {
  const { fifo, mode } = replay.result.scenario
  const waiting = (replay.result.ring?.initiators ?? []).filter((position) => !(replay.stepsOf(position)[0] <= step))
  const starts = waiting.map((position) => ({ position, choice: { start: position } }))

  const inFlight = replay.inFlight(step, limit)
  // A round ends before the next begins.
  const round = Math.min(
    ...(mode === 'sync' ? inFlight.slice(0, 1).map(({ sentTime }) => sentTime + 1) : []),
    ...(mode === 'sync' ? waiting.map((position) => replay.timeOf(replay.stepsOf(position)[0] ?? step)) : []),
  )
  const ahead = new Map<string, number>()
  const deliveries = inFlight.flatMap((message) => {
    const index = ahead.get(channelOf(message)) ?? 0
    ahead.set(channelOf(message), index + 1)
    const allowed = (index === 0 || !fifo) && message.sentTime + 1 <= round
    return allowed ? [{ position: message.to, message, choice: deliveryOf(message, index) }] : []
  })
  return [...starts, ...deliveries]
}

/** The choice that takes a step again. */
function choiceOf(replay: Replay, step: number): Choice {
  const { position, consumed } = replay.step(step)
  if (!consumed) return { start: position }
  const channel = replay.inFlight(step - 1).filter((message) => channelOf(message) === channelOf(consumed))
  return deliveryOf(
    consumed,
    channel.findIndex(({ id }) => id === consumed.id),
  )
}

/** The draws that the scenario forced, step by step: the others must come from the seed again. */
function forcedDraws({ choices, loopFrom = choices.length }: Scenario, replay: Replay): (number[] | undefined)[] {
  const manual = (list: Choice[]): Choice[] => list.filter((choice) => !('run' in choice))
  const [once, loop] = [manual(choices.slice(0, loopFrom)), manual(choices.slice(loopFrom))]
  let rank = 0
  return replay.trace.manual.map((step) => {
    const choice = rank < once.length ? once[rank] : loop[(rank - once.length) % loop.length]
    // A delivery to a waiting initiator takes two steps: the start, then the receipt.
    if ('deliver' in choice && replay.trace.steps.message[step - 1] < 0) return undefined
    rank++
    return 'draws' in choice ? choice.draws : undefined
  })
}

/** The scenario that goes as this run did up to `step`, then makes `choice`, and then carries on by itself. */
export function branchAt(replay: Replay, step: number, choice?: Choice): Scenario {
  const { scenario } = replay.result
  const draws = forcedDraws(scenario, replay)
  const choices: Choice[] = []
  let reached = 0
  const runUpTo = (last: number): void => {
    if (last > reached) choices.push({ run: last - reached })
  }
  replay.trace.manual.forEach((manualStep, rank) => {
    if (manualStep > step) return
    runUpTo(manualStep - 1)
    choices.push({ ...choiceOf(replay, manualStep), ...(draws[rank] && { draws: draws[rank] }) })
    reached = manualStep
  })
  if (choice) {
    runUpTo(step)
    choices.push(choice)
  }
  return { ...scenario, choices, loopFrom: undefined }
}
