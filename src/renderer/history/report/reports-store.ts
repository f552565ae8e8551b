import { useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useKept } from '#renderer/shell/kept.ts'
import { showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import { type Draft, draftSchema, keptReports } from '#shared/history/draft.ts'

export const titleOf = ({ title }: Draft): string => title.trim() || t('report.defaultTitle')

export const useReports = defineStore('reports', () => {
  /** By id, with those in the bin. */
  const all = shallowRef<Record<string, Draft>>({})
  /** Oldest first. */
  const live = computed(() =>
    Object.entries(all.value)
      .filter(([, draft]) => draft.deletedAt === undefined)
      .sort(([, a], [, b]) => a.createdAt - b.createdAt),
  )
  /** This window's own choice, so that two windows can show two reports. */
  const shownId = useSessionStorage('report', '')

  async function load(): Promise<void> {
    all.value = await useKept(keptReports)
  }

  function show(id: string): void {
    shownId.value = id
    all.value[id].shownAt = Date.now()
  }

  function create(fields: Partial<Draft> = {}): void {
    const id = crypto.randomUUID()
    all.value[id] = draftSchema.parse({ ...fields, createdAt: Date.now(), deletedAt: undefined })
    show(id)
  }

  function duplicate(draft: Draft): void {
    create({ ...draft, title: t('report.copyOf', { title: titleOf(draft) }) })
  }

  function showLatest(): void {
    const latest = live.value.toSorted(([, a], [, b]) => b.shownAt - a.shownAt).at(0)
    if (latest) show(latest[0])
    else create()
  }

  /** The report that this window was on, or else the last one shown anywhere, or else a new one. */
  async function open(): Promise<Draft> {
    await load()
    if (!live.value.some(([id]) => id === shownId.value)) showLatest()
    return all.value[shownId.value]
  }

  function restore(id: string): void {
    if (!all.value[id]) return
    delete all.value[id].deletedAt
    show(id)
  }

  function remove(id: string): void {
    const names = t('history.quoted', { name: titleOf(all.value[id]) })
    all.value[id].deletedAt = Date.now()
    showLatest()
    showToast(t('history.deleted', { names }), { label: t('ui.undo'), run: () => restore(id) })
  }

  /** For good, and only those that are in the bin. */
  function erase(ids: string[]): void {
    for (const id of ids) if (all.value[id]?.deletedAt !== undefined) Reflect.deleteProperty(all.value, id)
  }

  /** Their file was set aside, and they with it. */
  function forget(): void {
    for (const id of Object.keys(all.value)) Reflect.deleteProperty(all.value, id)
  }

  return { all, live, shownId, load, open, show, create, duplicate, remove, restore, erase, forget }
})
