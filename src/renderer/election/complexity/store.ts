import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import { type SweepInput, sweepJob, sweepSchema } from '../../../shared/election/sweep.ts'
import { findProblem } from '../../../shared/validate.ts'
import { useJob } from '../../platform/jobs.ts'
import { words } from '../../platform/wording.ts'
import { type ChartOptions, usualOptions } from './charts.ts'
import { formOf, inputOf, listErrorsOf } from './form.ts'
import { type Question, questions } from './questions.ts'
import type { Measurements } from './series.ts'

export const useComplexity = defineStore('complexity', () => {
  const opening = { ...questions.growth, seed: 1 }
  const form = ref(formOf(opening, words))
  const options = reactive<ChartOptions>({ ...usualOptions })
  const fill = (input: SweepInput): void => {
    if (!findProblem(sweepSchema, input)) form.value = formOf(input, words)
    options.across = undefined
  }

  const job = useJob(sweepJob, { keep: false, adopt: fill })
  const input = computed(() => inputOf(form.value))
  const problem = computed(() => findProblem(sweepSchema, input.value))
  const listErrors = computed(() => listErrorsOf(input.value, words))

  const measurements = computed((): Measurements | undefined => {
    const sweep = job.result?.sweep ?? sweepSchema.safeParse(job.input).data
    return sweep && { sweep, rows: job.result?.rows ?? job.progress?.rows ?? [] }
  })

  function run(): void {
    void job.start(input.value)
    job.keep()
  }

  function ask(question: Question): void {
    fill({ ...questions[question], seed: form.value.seed })
    run()
  }

  // The screen opens on a chart, which History need not keep.
  if (job.status === 'idle') void job.start(opening)

  return { form, options, job, problem, listErrors, measurements, run, ask }
})
