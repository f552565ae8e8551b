import { useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { type Draft, listDrafts, readSource, withLineFeeds } from '../../../shared/editor/documents.ts'
import { maxSourceLength } from '../../../shared/election/algorithm-choice.ts'
import { ProblemError } from '../../../shared/problem.ts'
import { call } from '../../platform/connection.ts'
import { baseName, type OpenedFile } from '../../platform/files.ts'
import { showError, showProblem } from '../../platform/toasts.ts'
import { offerAlgorithm, withdrawAlgorithm } from '../common/own-algorithms.ts'
import { followFile, saveFile, saveFileAs } from './files/disk.ts'
import { algorithmOf, type SourceDocument, unusedName } from './files/document.ts'
import { keepAsDraft } from './files/drafts.ts'

const followMilliseconds = 700

/** The open files. They come back after a restart, follow their files on disk, and are listed in every picker. */
export const useDocuments = defineStore('editor-documents', () => {
  const all = shallowRef<SourceDocument[]>([])
  const active = computed<SourceDocument | undefined>(() => all.value.toSorted((a, b) => b.shownAt - a.shownAt)[0])
  const discarders = new Map<SourceDocument, () => void>()

  function nameFor(name: string, self?: SourceDocument): string {
    const used = all.value.filter((other) => other !== self).map((other) => other.name)
    return unusedName(name, used)
  }

  function add(draft: Draft, storedId?: string): SourceDocument {
    const document = shallowReactive<SourceDocument>({ ...draft, name: nameFor(draft.name) })
    discarders.set(document, keepAsDraft(document, storedId))
    all.value = [...all.value, document]
    return document
  }

  const restored = call(listDrafts, {}).then(({ drafts, problems }) => {
    for (const { id, draft } of drafts) add(draft, id)
    problems.forEach(showProblem)
  }, showError)

  function show(document: SourceDocument): void {
    document.shownAt = Math.max(Date.now(), (active.value?.shownAt ?? 0) + 1)
  }

  /** Opens a text in a new tab. */
  async function create(given: Pick<Draft, 'name' | 'text' | 'mayRun'> & Partial<Draft>): Promise<void> {
    await restored
    const text = withLineFeeds(given.text)
    if (text.length > maxSourceLength)
      throw new ProblemError('source-too-long', { name: given.name, limit: maxSourceLength })
    show(add({ base: text, openedAt: Date.now(), shownAt: 0, ...given, text }))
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
    all.value = all.value.filter((other) => other !== document)
    discarders.get(document)?.()
    discarders.delete(document)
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

  return { all, active, whenRestored: () => restored, show, create, openFile, close, save }
})
