import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { copyDropped, writeSampleClass } from '../../../shared/editor/submissions.ts'
import type { InputOf } from '../../../shared/operations.ts'
import { findProblem } from '../../../shared/validate.ts'
import { gradeJob } from '../../../shared/verifier/grade.ts'
import { call } from '../../platform/connection.ts'
import type { OpenedFile } from '../../platform/files.ts'
import { useJob } from '../../platform/jobs.ts'

type Settings = Omit<InputOf<typeof gradeJob>, 'paths'>
const defaults: Settings = { maxSize: 5, fifo: true, seconds: 10, megabytes: 1000 }

export const useGrading = defineStore('grading', () => {
  /** Without any, the sample class is graded. */
  const paths = shallowRef<string[]>([])
  const settings = ref({ ...defaults })
  const pickedFile = shallowRef<string>()

  const job = useJob(gradeJob, {
    adopt({ paths: given, ...others }) {
      paths.value = given
      settings.value = { ...defaults, ...others }
    },
  })
  const problem = computed(() => findProblem(gradeJob.input, { ...settings.value, paths: ['.'] }))
  const rows = computed(() => job.result?.rows ?? job.progress?.rows ?? [])
  /** The row whose details are shown: until the user picks one, the first with something to look at. */
  const picked = computed(
    () =>
      rows.value.find(({ file }) => file === pickedFile.value) ??
      job.result?.rows.find(({ counterexamples }) => counterexamples.length > 0) ??
      job.result?.rows[0],
  )

  function add(added: string[]): void {
    paths.value = [...new Set([...paths.value, ...added])]
  }

  function remove(path: string): void {
    paths.value = paths.value.filter((other) => other !== path)
  }

  /** Only lists it: nothing runs before `start`. */
  async function addFile({ name, path, bytes }: OpenedFile): Promise<void> {
    if (path) add([path])
    else if (bytes) add([await call(copyDropped, { name, base64: (await bytes()).toBase64() })])
  }

  async function start(): Promise<void> {
    const graded = paths.value.length > 0 ? paths.value : [await call(writeSampleClass, {})]
    await job.start({ ...settings.value, paths: graded })
  }

  return { paths, settings, job, problem, rows, picked, pickedFile, add, remove, addFile, start }
})
