import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { defaultAlgorithm } from '#renderer/election/common/lessons.ts'
import { isSameAlgorithm, latestVersion } from '#renderer/election/common/own-algorithms.ts'
import { fillWithUndo, useForm } from '#renderer/shell/forms.ts'
import { useJob } from '#renderer/shell/jobs.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { algorithmChoiceSchema } from '#shared/election/algorithm-choice.ts'
import { randomSeed } from '#shared/election/scenario.ts'
import { verifyJob, verifySchema, verifySettings } from '#shared/election/verifier/verify.ts'
import { withLabel } from '#shared/settings/display.ts'
import { findProblem } from '#shared/validate.ts'
import { useDocuments } from '../documents.ts'
import { algorithmOf } from '../files/document.ts'
import { defaultForm, toForm, toInput } from './verify-form.ts'

/** The search that the user sets up and starts, which goes to History. */
export const useVerification = defineStore('editor-verification', () => {
  const documents = useDocuments()
  const form = useForm('verify', defaultForm)
  const shown = computed(() => documents.active && algorithmOf(documents.active))

  const job = useJob(verifyJob, {
    adopt(input) {
      fillWithUndo([form], () => (form.value = toForm(input)))
      documents.panel = 'verify'
    },
  })

  const searched = computed(() => job.input && algorithmChoiceSchema.parse(job.input.algorithm))
  const isOfShownText = computed(
    () => !!shown.value && !!searched.value && isSameAlgorithm(shown.value, searched.value),
  )

  // A file that was picked, or that a past run names, is searched as it is today. If it is the shown one, follow that.
  watch(
    [shown, () => form.value.algorithm && latestVersion(form.value.algorithm)],
    ([file, picked]) => (form.value.algorithm = file && picked && isSameAlgorithm(file, picked) ? undefined : picked),
    { immediate: true },
  )
  if (job.status !== 'idle') documents.panel = 'verify'

  const input = computed(() => toInput(form.value, form.value.algorithm ?? shown.value ?? defaultAlgorithm))
  const problem = computed(() => {
    const found = findProblem(verifySchema, input.value)
    return found && withLabel(found, verifySettings, words)
  })

  function start(): void {
    // With the form out of sight, the button can only mean the file beside it.
    if (documents.panel !== 'verify') form.value.algorithm = undefined
    documents.panel = 'verify'
    if (problem.value) return
    if (!form.value.algorithm && documents.active) documents.active.mayRun = true
    void job.start({ ...input.value, seed: form.value.seed ?? randomSeed() })
  }

  const fraction = computed(() => {
    const { rings, ringsSearched = 0 } = job.result?.coverage ?? job.progress ?? {}
    return rings && rings > 1 ? ringsSearched / rings : undefined
  })
  const progressText = computed(() => {
    const { states, seconds } = job.result ?? job.progress ?? {}
    if (states === undefined || seconds === undefined) return undefined
    const memory = job.running && job.progress ? [words.bytes(job.progress.megabytes * 1e6)] : []
    return [t('editor.verify.states', { count: states }), ...memory, words.seconds(seconds)].join(' · ')
  })

  return { form, job, problem, shown, searched, isOfShownText, fraction, progressText, start }
})
