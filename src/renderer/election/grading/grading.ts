import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import type { OpenedFile } from '#renderer/shell/files.ts'
import { fillWithUndo, useForm } from '#renderer/shell/forms.ts'
import { useJob } from '#renderer/shell/jobs.ts'
import { showError } from '#renderer/shell/toasts.ts'
import { words } from '#renderer/shell/wording.ts'
import { copyDropped, writeSampleClass } from '#shared/election/editor/submissions.ts'
import { checkDefaults } from '#shared/election/verifier/check.ts'
import { gradeJob, gradeSettings } from '#shared/election/verifier/grade.ts'
import type { InputOf } from '#shared/operations.ts'
import { withLabel } from '#shared/settings/display.ts'
import { findProblem } from '#shared/validate.ts'

type Form = InputOf<typeof gradeJob>
/** Without any path, the sample class is graded. */
const defaults: Form = { paths: [], ...checkDefaults }

export const useGrading = defineStore('grading', () => {
  const form = useForm('grading', defaults)
  const pickedFile = shallowRef<string>()

  /** The sample is never listed, or it would be graded with the class that is added next. */
  async function adopt(input: Form): Promise<void> {
    const sample = await call(writeSampleClass, {})
    const paths = input.paths.filter((path) => path !== sample)
    fillWithUndo([form], () => (form.value = { ...defaults, ...input, paths }))
  }

  const job = useJob(gradeJob, { adopt: (input) => void adopt(input).catch(showError) })
  const problem = computed(() => {
    const found = findProblem(gradeJob.input, { ...form.value, paths: ['.'] })
    return found && withLabel(found, gradeSettings, words)
  })
  const rows = computed(() => job.result?.rows ?? job.progress?.rows ?? [])
  /** The row whose details are shown: until the user picks one, the first with something to look at. */
  const picked = computed(
    () =>
      rows.value.find(({ file }) => file === pickedFile.value) ??
      job.result?.rows.find(({ counterexamples }) => counterexamples.length > 0) ??
      job.result?.rows[0],
  )

  function add(added: string[]): void {
    form.value.paths = [...new Set([...form.value.paths, ...added])]
  }

  function remove(path: string): void {
    form.value.paths = form.value.paths.filter((other) => other !== path)
  }

  /** Only lists it: nothing runs before `start`. */
  async function addFile({ name, path, bytes }: OpenedFile): Promise<void> {
    if (path) add([path])
    else if (bytes) add([await call(copyDropped, { name, base64: (await bytes()).toBase64() })])
  }

  async function start(): Promise<void> {
    const graded = form.value.paths.length > 0 ? form.value.paths : [await call(writeSampleClass, {})]
    await job.start({ ...form.value, paths: graded })
  }

  return { form, job, problem, rows, picked, pickedFile, add, remove, addFile, start }
})
