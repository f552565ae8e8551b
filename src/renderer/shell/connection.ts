import { createEventHook } from '@vueuse/core'
import { createBirpc } from 'birpc'
import { onScopeDispose, shallowRef } from 'vue'
import type { Answer, Api, ApiEvents, Channel, Command, JobState, JobUpdate } from '#shared/contract.ts'
import type { Change } from '#shared/kept.ts'
import type { CallSpec, InputOf, ResultOf } from '#shared/operations.ts'
import { ProblemError } from '#shared/problem.ts'
import { showProblem } from './toasts.ts'

const preloaded = (window as { ringside?: Channel }).ringside
export const isDesktop = preloaded !== undefined
export const disconnected = shallowRef(false)
export const jobUpdates = createEventHook<JobUpdate>()
export const sharedJobs = createEventHook<JobState>()
export const keptChanges = createEventHook<{ name: string; change?: Change }>()
export const historyChanges = createEventHook<void>()
export const commands = createEventHook<Command>()

function openWebSocket(): Channel {
  const socket = new WebSocket(`ws://${location.host}/${location.search}`)
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  socket.addEventListener('close', () => {
    disconnected.value = true
    api.$close(new ProblemError('disconnected'))
  })
  return {
    send: (message) => void opened.then(() => socket.send(message)),
    subscribe: (listener) => socket.addEventListener('message', ({ data }) => listener(data)),
  }
}

const channel = preloaded ?? openWebSocket()
export const api = createBirpc<Api, ApiEvents>(
  {
    jobChanged: (update) => void jobUpdates.trigger(update),
    jobShared: (state) => void sharedJobs.trigger(state),
    keptChanged: (event) => void keptChanges.trigger(event),
    keptFailed: showProblem,
    historyChanged: (problem) => (problem ? showProblem(problem) : void historyChanges.trigger()),
    command: (command) => void commands.trigger(command),
  },
  {
    // Encoded here, because Vue's proxies cannot cross the context bridge.
    post: (message) => channel.send(JSON.stringify(message)),
    on: (receive) => channel.subscribe((message) => receive(JSON.parse(message))),
    // A file dialog stays open for as long as its user likes.
    timeout: -1,
  },
)

/** Asks for something short. Rejects with a `ProblemError`. */
export async function call<Spec extends CallSpec>(spec: Spec, input: InputOf<Spec>): Promise<ResultOf<Spec>> {
  if (disconnected.value) throw new ProblemError('disconnected')
  return unwrap(await api.call(spec.name, input))
}

export function unwrap<Value>(answer: Answer<Value>): Value {
  if (answer.problem) throw ProblemError.from(answer.problem)
  return answer.value
}

/** Lets the visible screen answer Save (Ctrl+S) or Presentation, from the native menu or the keyboard. */
export function onCommand(name: 'save' | 'present', handle: () => unknown): void {
  onScopeDispose(commands.on((command) => command.name === name && handle()).off)
}
