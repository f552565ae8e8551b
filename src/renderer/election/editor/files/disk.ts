import { call } from '#renderer/shell/connection.ts'
import { choosePath } from '#renderer/shell/files.ts'
import { readKept } from '#renderer/shell/kept.ts'
import { t } from '#renderer/shell/wording.ts'
import { keptDrafts, readSource, saveSource, sourceExtensions } from '#shared/election/editor/documents.ts'
import { ProblemError } from '#shared/problem.ts'
import type { SourceDocument } from './document.ts'

// A read that overlapped a save would pass for a change made by another program, so they take turns.
const turns = new WeakMap<SourceDocument, Promise<unknown>>()

async function inTurn<Value>(document: SourceDocument, act: () => Promise<Value>): Promise<Value> {
  const turn = (turns.get(document) ?? Promise.resolve()).then(act, act)
  turns.set(document, turn)
  try {
    return await turn
  } finally {
    if (turns.get(document) === turn) turns.delete(document)
  }
}

/** Takes in what the file now holds, unless that would lose unsaved edits. */
function reconcile(document: SourceDocument, found: string | null): void {
  document.missing = found === null || undefined
  const changed = found !== null && found !== document.base
  const clashes = changed && document.text !== document.base && document.text !== found
  document.outside = clashes ? found : undefined
  if (changed && !clashes) document.text = document.base = found
}

/** A file that cannot be read just now is left as it is: Save will say why. */
export async function followFile(document: SourceDocument): Promise<void> {
  const { path, base } = document
  if (!path || turns.has(document)) return
  await inTurn(document, async () => {
    const found = await call(readSource, { path })
    // It may be another Ringside that saved it, and has been typed in since.
    if (found !== null && found !== base && found !== document.outside) await readKept(keptDrafts)
    // Or another window of this one.
    if (document.base === base) reconcile(document, found)
  }).catch(() => undefined)
}

function write(document: SourceDocument, path: string, expected: () => string | null | undefined): Promise<boolean> {
  return inTurn(document, async () => {
    const { text } = document
    const result = await call(saveSource, { path, text, expected: expected() })
    if (result.saved) Object.assign(document, { path, base: text, outside: undefined, missing: undefined })
    else if (path === document.path) document.outside = result.found
    else throw new ProblemError('source-exists', { path })
    return result.saved
  })
}

/** False where the user backs out, or has first to settle a change made by another program. */
export async function saveFile(document: SourceDocument): Promise<boolean> {
  return document.path ? write(document, document.path, () => document.base) : saveFileAs(document)
}

export async function saveFileAs(document: SourceDocument): Promise<boolean> {
  const title = t('editor.files.saveAs')
  const chosen = await choosePath({ kind: 'save', title, extensions: sourceExtensions, suggestedName: document.name })
  if (!chosen) return false
  if (chosen === document.path) return saveFile(document)
  // The dialog asks before it replaces the file that was named, but knows nothing of an extension added here.
  const complete = sourceExtensions.some((extension) => chosen.toLowerCase().endsWith(`.${extension}`))
  return complete ? write(document, chosen, () => undefined) : write(document, `${chosen}.ts`, () => null)
}
