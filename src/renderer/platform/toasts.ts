import { shallowRef } from 'vue'
import { type Problem, ProblemError, toProblem } from '../../shared/problem.ts'

export interface Toast {
  text?: string
  problem?: Problem
  action?: { label: string; run: () => void }
}

const maxShown = 4
const shownMilliseconds = 8000

export const toasts = shallowRef<Toast[]>([])

export function dismissToast(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast)
}

/** A short confirmation, perhaps with Undo. */
export function showToast(text: string, action?: Toast['action']): void {
  const toast = { text, action }
  toasts.value = [...toasts.value, toast].slice(-maxShown)
  setTimeout(dismissToast, action ? shownMilliseconds * 2 : shownMilliseconds, toast)
}

/** Stays until it is dismissed. */
export function showProblem(problem: Problem): void {
  const others = toasts.value.filter((toast) => toast.problem?.code !== problem.code)
  toasts.value = [...others, { problem }].slice(-maxShown)
}

export function showError(error: unknown): void {
  if (!(error instanceof ProblemError)) console.error(error)
  showProblem(toProblem(error))
}
