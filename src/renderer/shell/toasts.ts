import { shallowRef } from 'vue'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'

export interface Toast {
  text?: string
  problem?: Problem
  /** True of a failed attempt, which the next one makes stale. */
  passing?: boolean
  action?: { label: string; run: () => void }
}

const maxShown = 4
const shownMilliseconds = 8000

export const toasts = shallowRef<Toast[]>([])

export function dismissToast(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast)
}

/** A short confirmation, perhaps with Undo. */
export function showToast(text: string, action?: Toast['action']): Toast {
  const toast = { text, action }
  toasts.value = [...toasts.value, toast].slice(-maxShown)
  setTimeout(dismissToast, action ? shownMilliseconds * 2 : shownMilliseconds, toast)
  return toast
}

let screenToast: Toast | undefined

/** The same, for one that makes sense only beside its screen. It replaces the last such, and goes on leaving. */
export function showScreenToast(text: string, action: Toast['action']): void {
  dismissScreenToast()
  screenToast = showToast(text, action)
}

export const dismissScreenToast = (): void => screenToast && dismissToast(screenToast)

function addProblem(toast: Toast): void {
  const others = toasts.value.filter(({ problem }) => problem?.code !== toast.problem?.code)
  toasts.value = [...others, toast].slice(-maxShown)
}

/** Something that lasts, such as a damaged file. It stays until it is dismissed. */
export const showProblem = (problem: Problem): void => addProblem({ problem })

/** Why what the user asked for failed. It stays until they do something else. */
export function showError(error: unknown): void {
  if (!(error instanceof ProblemError)) console.error(error)
  addProblem({ problem: toProblem(error), passing: true })
}

export function dismissErrors(): void {
  toasts.value = toasts.value.filter(({ passing }) => !passing)
}
