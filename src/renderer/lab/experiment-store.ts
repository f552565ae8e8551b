import { toReactive } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, markRaw, shallowRef, toRef } from 'vue'
import { fillWithUndo, useForm } from '#renderer/shell/forms.ts'
import { type JobHandle, useJob } from '#renderer/shell/jobs.ts'
import type { Experiment } from '#shared/lab/experiment.ts'
import { isOperated, nameToState } from '#shared/lab/operator.ts'
import type { Run } from '#shared/lab/run.ts'
import type { RunSettings } from '#shared/lab/settings.ts'
import type { Problem } from '#shared/problem.ts'
import { applies } from '#shared/settings/setting.ts'
import { splitItems } from '#shared/split-items.ts'
import { findProblem } from '#shared/validate.ts'
import { formSettings, fromTyped, toTyped } from './form/typed.ts'
import { useLab } from './lab-store.ts'
import { useTestbed } from './testbed/testbed-store.ts'

export interface Form {
  /** By the field's key. */
  typed: Record<string, unknown>
  /** For an experiment on one file. */
  onTestbed: boolean
  testbedHost?: number
  url: string
}

interface Shown {
  run: Run
  settings: RunSettings
}

export interface ExperimentState {
  form: Form
  /** The hosts that the user says they operate. It is theirs to type each time, so it is neither kept nor filled in. */
  statedHosts: string
  job: JobHandle<Experiment['job']>
  /** Whether the next run will be on the testbed. */
  emulated: boolean
  /** The name that must be typed before the next run, and whether it has been. */
  statement: { host: string; given: boolean } | undefined
  /** By the field's key. */
  problems: Record<string, Problem | undefined>
  ready: boolean
  /** The latest run and its settings, which the form may since have left. */
  shown: Shown | undefined
  start(): void
}

/** One experiment's form and latest run. */
export function useExperiment(experiment: Experiment): ExperimentState {
  const { name, schema } = experiment
  return defineStore(`lab-${name}`, () => {
    const [lab, testbed] = [useLab(), useTestbed()]
    const fields = formSettings(experiment)
    const isOfList = experiment.target === 'list'
    const typedOf = (settings: Record<string, unknown>): Form['typed'] =>
      Object.fromEntries(fields.map((field) => [field.key, toTyped(field, settings[field.key])]))
    const defaults = typedOf(schema.parse({}))
    const kept = useForm<Form>(`lab-${name}`, { typed: defaults, onTestbed: true, url: '' })
    const form = toReactive(kept)
    // The experiment may have gained settings since its form was kept.
    form.typed = { ...defaults, ...form.typed }
    const statedHosts = shallowRef('')

    function fill(settings: RunSettings): void {
      form.typed = typedOf(settings)
      if ('list' in settings) return void (lab.list = settings.list)
      form.onTestbed = settings.url === 'testbed'
      form.testbedHost = settings.testbedHost
      if (!form.onTestbed) form.url = settings.url
    }
    const job = useJob(experiment.job, {
      adopt(input) {
        const { data } = schema.safeParse(input)
        if (data) fillWithUndo([kept, toRef(lab, 'form')], () => fill(data))
      },
    })

    const emulated = computed(() => (isOfList ? lab.list.kind === 'testbed' : form.onTestbed))
    const operator = computed(() => (emulated.value ? [] : splitItems(statedHosts.value)))
    const statement = computed(() => {
      const host = experiment.needsOperator && !emulated.value ? nameToState(form.url) : undefined
      return host ? { host, given: isOperated(host, operator.value) } : undefined
    })
    const applicable = computed(() => fields.filter((field) => applies(field, form.typed)))
    const values = computed(() =>
      Object.fromEntries(applicable.value.map((field) => [field.key, fromTyped(field, form.typed[field.key])])),
    )
    const problems = computed(() =>
      Object.fromEntries(applicable.value.map(({ key, schema }) => [key, findProblem(schema, values.value[key])])),
    )
    const hasTarget = computed(() => {
      if (!isOfList) return form.onTestbed || form.url.trim() !== ''
      return lab.list.kind === 'testbed' || (lab.list.kind === 'file' ? lab.list.path : lab.list.text).trim() !== ''
    })
    const ready = computed(
      () => hasTarget.value && statement.value?.given !== false && !Object.values(problems.value).some(Boolean),
    )

    function start(): void {
      if (!ready.value) return
      const target = isOfList
        ? { list: lab.list }
        : form.onTestbed
          ? { testbedHost: form.testbedHost }
          : { url: form.url }
      void job.start({
        ...values.value,
        ...target,
        operator: operator.value,
        profile: emulated.value ? testbed.profile : undefined,
      })
    }

    const settings = computed(() => schema.safeParse(job.input).data)
    const shown = computed<Shown | undefined>((before) => {
      const run = job.result ?? job.progress
      // The last run stays until the next has something to show, so that the screen does not blink.
      return run && settings.value ? { run, settings: settings.value } : job.running ? before : undefined
    })
    return { form, statedHosts, job: markRaw(job), emulated, statement, problems, ready, shown, start }
  })()
}
