import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useForm } from '#renderer/shell/forms.ts'
import { requireIdle, useJob } from '#renderer/shell/jobs.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { type Measurements, type SweepInput, sweepJob, sweepSchema } from '#shared/election/sweep.ts'
import { isSameJson } from '#shared/json.ts'
import { findProblem } from '#shared/validate.ts'
import { type Question, questions } from '../common/lessons.ts'
import { useUndo } from '../common/undo.ts'
import { usualOptions } from './charts.ts'
import { formOf, inputOf, listErrorsOf, type SweepForm } from './form.ts'

const opening = { ...questions.growth, seed: 1 }

const isSame = (one: SweepForm, other: SweepForm): boolean => isSameJson(inputOf(one), inputOf(other))

export const useComplexity = defineStore('complexity', () => {
  const form = useForm('complexity', formOf(opening, words))
  const options = useForm('complexity-view', usualOptions)
  const changes = useUndo(
    'complexity',
    () => form.value,
    (earlier) => (form.value = earlier),
  )

  function edit(change: Partial<SweepForm>, field = Object.keys(change)[0]): void {
    changes.record({ field })
    Object.assign(form.value, change)
  }

  const questionForm = (question: Question): SweepForm => ({
    ...formOf(questions[question], words),
    seed: form.value.seed,
  })

  function fill(next: SweepForm): void {
    options.value.across = undefined
    if (isSame(form.value, next)) return
    const ready = (Object.keys(questions) as Question[]).some((name) => isSame(form.value, questionForm(name)))
    changes.record({ loss: ready ? undefined : t('complexity.replaced') })
    form.value = next
  }

  const adopt = (sweep: SweepInput): void => void (findProblem(sweepSchema, sweep) || fill(formOf(sweep, words)))
  const job = useJob(sweepJob, { keep: false, adopt })
  const input = computed(() => inputOf(form.value))
  const problem = computed(() => findProblem(sweepSchema, input.value))
  const listErrors = computed(() => listErrorsOf(input.value, words))

  const measurements = computed((): Measurements | undefined => {
    const sweep = job.result?.sweep ?? sweepSchema.safeParse(job.input).data
    return sweep && { sweep, rows: job.result?.rows ?? job.progress?.rows ?? [] }
  })

  /** Throws while the user's own sweep is under way, which only Cancel ends. */
  function run(question?: Question): void {
    requireIdle(sweepJob)
    if (question) fill(questionForm(question))
    if (problem.value) return
    void job.start(input.value)
    job.keep()
  }

  // The screen opens on a chart, which History need not keep, unless the form describes another.
  if (job.status === 'idle' && isSame(form.value, formOf(opening, words))) void job.start(opening)

  return { form, options, changes, job, problem, listErrors, measurements, edit, run }
})
