import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { useJob } from '#renderer/shell/jobs.ts'
import { checkJob, type CheckResult } from '#shared/election/verifier/check.ts'
import type { Problem } from '#shared/problem.ts'
import { useDocuments } from '../documents.ts'
import { algorithmOf, type SourceDocument } from '../files/document.ts'
import { useVerification } from '../verify/verification.ts'

interface Outcome {
  text: string
  fifo: boolean
  result?: CheckResult
  problem?: Problem
}

export const checkedSizes = [2, 3, 4, 5]
const pauseMilliseconds = 600

/** The verdict beside the editor. These runs start by themselves, so none goes to History. */
export const useChecks = defineStore('editor-checks', () => {
  const documents = useDocuments()
  const job = useJob(checkJob, { keep: false })
  const verification = useVerification()
  /** One setting, shown in both panels. */
  const fifo = computed({ get: () => verification.form.fifo ?? true, set: (on) => (verification.form.fifo = on) })
  const outcomes = shallowReactive(new WeakMap<SourceDocument, Outcome>())

  /** The last one for the file that is shown, which may have changed since. */
  const outcome = computed(() => documents.active && outcomes.get(documents.active))
  const upToDate = computed(() => outcome.value?.text === documents.active?.text && outcome.value?.fifo === fifo.value)

  async function check(file: SourceDocument): Promise<void> {
    const asked = { text: file.text, fifo: fifo.value }
    const input = { algorithm: algorithmOf(file), fifo: fifo.value, maxSize: Math.max(...checkedSizes) }
    const { status, result, problem } = await job.start(input)
    if (status !== 'cancelled') outcomes.set(file, { ...asked, result, problem })
  }

  return { fifo, outcome, upToDate, job, check }
})

/** While the calling component lives, checks the shown file once the typing pauses, if it may run. */
export function checkAsTyped(): void {
  const documents = useDocuments()
  const checks = useChecks()
  watch(
    [() => documents.active, () => documents.active?.text, () => documents.active?.mayRun, () => checks.fifo],
    ([file, text], [fileBefore, textBefore], onCleanup) => {
      if (checks.job.running) checks.job.cancel()
      if (!file?.mayRun || checks.upToDate) return
      const typing = file === fileBefore && text !== textBefore
      const timer = setTimeout(checks.check, typing ? pauseMilliseconds : 0, file)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
}
