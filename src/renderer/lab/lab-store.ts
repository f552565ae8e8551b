import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { sourceOfFile } from '#renderer/crawler/source/source.ts'
import type { OpenedFile } from '#renderer/shell/files.ts'
import { useForm } from '#renderer/shell/forms.ts'
import { useJob } from '#renderer/shell/jobs.ts'
import type { LinkSource } from '#shared/crawler/list.ts'
import { experiments } from './experiments.ts'

/** What the experiments share: a student takes one list through most of the handout's questions. */
export const useLab = defineStore('lab', () => {
  const current = shallowRef(experiments[0])
  const form = useForm<{ list: LinkSource }>('lab', { list: { kind: 'testbed' } })
  const list = computed({ get: () => form.value.list, set: (source) => (form.value.list = source) })
  const revealed = shallowRef(false)
  const jobs = experiments.map(({ job }) => useJob(job))
  const running = computed(() => experiments.filter((_, index) => jobs[index].running))

  async function openList(file: OpenedFile): Promise<void> {
    const source = await sourceOfFile(file)
    current.value = [current.value, ...experiments].find(({ target }) => target === 'list') ?? current.value
    list.value = source
  }

  return { current, form, list, revealed, running, openList }
})
