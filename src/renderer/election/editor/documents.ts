import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, watch } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import { baseName, type OpenedFile } from '#renderer/shell/files.ts'
import { useForm } from '#renderer/shell/forms.ts'
import { useKept } from '#renderer/shell/kept.ts'
import { showError, showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import { maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { type Draft, keptDrafts, readSource, withLineFeeds } from '#shared/election/editor/documents.ts'
import { ProblemError } from '#shared/problem.ts'
import { offerAlgorithm, withdrawAlgorithm } from '../common/own-algorithms.ts'
import { followFile, saveFile, saveFileAs } from './files/disk.ts'
import { algorithmOf, isUnsaved, type SourceDocument, unusedName } from './files/document.ts'

const followMilliseconds = 700
const maxClosed = 20

/** The open files. Every window has them, they come back after a restart, follow their files on disk, and are listed in every picker. */
export const useDocuments = defineStore('editor-documents', () => {
  const drafts = shallowRef(reactive<Record<string, SourceDocument>>({}))
  const all = computed(() => Object.values(drafts.value).sort((a, b) => a.openedAt - b.openedAt))
  /** This window's own choice, so that two windows can show two files. */
  const chosen = shallowRef<SourceDocument>()
  const lastShown = (): SourceDocument | undefined => all.value.toSorted((a, b) => b.shownAt - a.shownAt)[0]
  const active = computed(() => all.value.find((document) => document === chosen.value) ?? lastShown())
  /** The tab that is shown beside the code. */
  const panel = shallowRef<'verdict' | 'verify' | 'help'>('verdict')

  /** Where the files that were closed last are, newest first. A run knows its algorithm by name alone. */
  const recent = useForm('editor', { closed: [] as { name: string; path: string }[] })

  function nameFor(name: string, self?: SourceDocument): string {
    const used = all.value.filter((other) => other !== self).map((other) => other.name)
    return unusedName(name, used)
  }

  const restored = useKept(keptDrafts).then((kept) => {
    drafts.value = kept
    for (const document of all.value.toReversed()) document.name = nameFor(document.name, document)
    chosen.value = lastShown()
  }, showError)

  function show(document: SourceDocument): void {
    document.shownAt = Math.max(Date.now(), (lastShown()?.shownAt ?? 0) + 1)
    chosen.value = document
  }

  function add(draft: Draft): void {
    const id = crypto.randomUUID()
    drafts.value[id] = { ...draft, name: nameFor(draft.name) }
    show(drafts.value[id])
  }

  /** Opens a text in a new tab. */
  async function create(given: Pick<Draft, 'name' | 'text' | 'mayRun'> & Partial<Draft>): Promise<void> {
    await restored
    const text = withLineFeeds(given.text)
    if (text.length > maxSourceLength)
      throw new ProblemError('source-too-long', { name: given.name, limit: maxSourceLength })
    add({ base: text, openedAt: Date.now(), shownAt: 0, ...given, text })
  }

  async function openFile(file: OpenedFile): Promise<void> {
    const { name, path } = file
    const text = path ? await call(readSource, { path }) : withLineFeeds(await file.text())
    if (text === null) throw new ProblemError('file-not-found', { path: path ?? name })
    await restored
    const open = all.value.find((other) => (path ? other.path === path : other.name === name && other.text === text))
    return open ? show(open) : create({ name, path, text, mayRun: false })
  }

  /** Without a question: the caller asks first about unsaved work. */
  function close(document: SourceDocument): void {
    const id = Object.keys(drafts.value).find((key) => drafts.value[key] === document)
    if (!id) return
    Reflect.deleteProperty(drafts.value, id)
    const { name, path } = document
    const others = recent.value.closed.filter((other) => other.name !== name)
    recent.value.closed = [...(path ? [{ name, path }] : []), ...others].slice(0, maxClosed)
    if (isUnsaved(document))
      showToast(t('editor.files.closed', { name }), { label: t('ui.undo'), run: () => add(document) })
  }

  /** Those of the files closed last that can still be read. */
  async function closedFiles(): Promise<Pick<Draft, 'name' | 'path' | 'text'>[]> {
    const readings = recent.value.closed.map(async ({ name, path }) => {
      const text = await call(readSource, { path }).catch(() => null)
      return text === null ? [] : { name, path, text }
    })
    return (await Promise.all(readings)).flat()
  }

  async function save(document: SourceDocument, { elsewhere = false } = {}): Promise<boolean> {
    const saved = await (elsewhere ? saveFileAs : saveFile)(document)
    if (document.path) document.name = nameFor(baseName(document.path), document)
    return saved
  }

  // Looking, unlike a watcher, also works on network drives and with editors that save by renaming.
  useIntervalFn(() => all.value.forEach(followFile), followMilliseconds)

  // The player follows an algorithm by its name, so a file is listed only once it may run.
  watch(
    () => all.value.filter(({ mayRun }) => mayRun).map(algorithmOf),
    (offered, before) => {
      for (const { name } of before) if (!offered.some((own) => own.name === name)) withdrawAlgorithm(name)
      offered.forEach(offerAlgorithm)
    },
    { flush: 'sync' },
  )

  return { all, active, panel, whenRestored: () => restored, show, create, openFile, close, closedFiles, save }
})
