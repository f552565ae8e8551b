import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { useJob } from '#renderer/shell/jobs.ts'
import { checkJob, type CheckResult } from '#shared/election/verifier/check.ts'
import type { Problem } from '#shared/problem.ts'
import { useDocuments } from '../documents.ts'
import { algorithmOf, type SourceDocument } from '../files/document.ts'
import { useVerification } from '../verify/verification.ts'

/** A check that has ended, with what it was asked. */
interface Checked {
  text: string
  fifo: boolean
  result?: CheckResult
  problem?: Problem
}

const pauseMilliseconds = 600

/** The verdict beside the editor. These runs start by themselves, so none goes to History. */
export const useChecks = defineStore('editor-checks', () => {
  const documents = useDocuments()
  const job = useJob(checkJob, { keep: false })
  const verification = useVerification()
  /** One setting, shown in both panels. */
  const fifo = computed({ get: () => verification.form.fifo ?? true, set: (on) => (verification.form.fifo = on) })
  const checked = shallowReactive(new WeakMap<SourceDocument, Checked>())

  /** The last one for the file that is shown, unless that has changed since. */
  const current = computed(() => {
    const last = documents.active && checked.get(documents.active)
    return last?.text === documents.active?.text && last?.fifo === fifo.value ? last : undefined
  })

  async function check(file: SourceDocument): Promise<void> {
    const asked = { text: file.text, fifo: fifo.value }
    const { status, result, problem } = await job.start({ algorithm: algorithmOf(file), fifo: asked.fifo })
    if (status !== 'cancelled') checked.set(file, { ...asked, result, problem })
  }

  return { fifo, current, job, check }
})

/** While the calling component lives, checks the shown file once the typing pauses, if it may run. */
export function checkAsTyped(): void {
  const documents = useDocuments()
  const checks = useChecks()
  watch(
    [() => documents.active, () => documents.active?.text, () => documents.active?.mayRun, () => checks.fifo],
    ([file, text], [fileBefore, textBefore], onCleanup) => {
      if (checks.job.running) checks.job.cancel()
      if (!file?.mayRun || checks.current) return
      const typing = file === fileBefore && text !== textBefore
      const timer = setTimeout(checks.check, typing ? pauseMilliseconds : 0, file)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
}
