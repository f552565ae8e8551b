import { computed, markRaw, proxyRefs } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { explainStep, type Explanation } from '#shared/election/replay/explain.ts'
import type { Replay } from '#shared/election/replay/replay.ts'
import type { Counts, MessageView, Move, ProcessView, StepView } from '#shared/election/replay/views.ts'
import { movesAt } from './branch.ts'
import { type Channel, receiverOf } from './selection.ts'

/** Only a duplicating channel or a faulty algorithm has more in flight. The oldest are drawn. */
export const maxShownMessages = 1000

/** One run on the screen, at the step that the clock has reached. */
export interface ShownRun {
  /** 0, or 1 for the algorithm that it is compared with. */
  readonly index: number
  readonly replay: Replay
  readonly title: string
  readonly step: number
  readonly current: StepView | undefined
  readonly explanation: Explanation | undefined
  readonly counts: Counts
  readonly processes: ProcessView[]
  /** Those in flight, and those just lost. */
  readonly messages: MessageView[]
  readonly moves: Move[]
  /** By message. */
  deliverable(): Map<number, Move>
}

/** A lost message stays in sight for a mean delay, so that its loss is seen. */
function justLost(replay: Replay, step: number): MessageView[] {
  const since = Math.max(replay.stepAtTime(replay.timeOf(step) - 1), step - 2 * replay.size)
  const lost: MessageView[] = []
  for (let recent = since + 1; recent <= step && replay.result.lost > 0; recent++)
    lost.push(...replay.step(recent).sent.filter(({ fate }) => fate === 'lost'))
  return lost
}

/** Reads again only the processes that took a step in between, as a state can be long. */
function trackProcesses(replay: Replay): (step: number) => ProcessView[] {
  let known = { step: 0, processes: replay.processes(0) }
  return (step) => {
    const moved = new Set(replay.trace.steps.process.slice(Math.min(step, known.step), Math.max(step, known.step)))
    const processes = known.processes.map((view, index) => (moved.has(index) ? replay.process(index + 1, step) : view))
    known = { step, processes }
    return processes
  }
}

export function showRun(index: number, replay: Replay, stepNow: () => number): ShownRun {
  const step = computed(stepNow)
  const processesAt = trackProcesses(replay)
  const moves = computed(() => movesAt(replay, step.value, maxShownMessages))
  const deliverable = computed(
    () => new Map(moves.value.flatMap((move) => (move.message ? [[move.message.id, move]] : []))),
  )
  return proxyRefs(
    markRaw({
      index,
      replay,
      title: computed(() => titleOf(replay.result.scenario.algorithm, words)),
      step,
      current: computed(() => (step.value > 0 ? replay.step(step.value) : undefined)),
      explanation: computed(() => (step.value > 0 ? explainStep(replay, step.value, words) : undefined)),
      counts: computed(() => replay.counts(step.value)),
      processes: computed(() => processesAt(step.value)),
      messages: computed(() => [...replay.inFlight(step.value, maxShownMessages), ...justLost(replay, step.value)]),
      moves,
      deliverable: () => deliverable.value,
    }),
  )
}

export const processName = (replay: Replay, position: number): string => replay.process(position, 0).name

export function channelName(replay: Replay, channel: Channel): string {
  const ends = [channel.from, receiverOf(channel, replay.size)].map((position) => processName(replay, position))
  // On a ring of two, both channels of a process lead to the same neighbour.
  const twin = replay.size === 2 && replay.result.algorithm.bidirectional
  return ends.join(' → ') + (twin ? ` (${t(`player.inspector.${channel.side}`)})` : '')
}
