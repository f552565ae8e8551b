import type { Draft as EditorDraft } from '#shared/election/editor/documents.ts'
import type { RunDescription } from '../run-view.ts'

export interface CarryingRun {
  /** A later run has a greater one. */
  id: number
  /** Its number in the report. */
  section: number
  description: Pick<RunDescription, 'title' | 'files' | 'tables'>
}

export type OpenDocument = Pick<EditorDraft, 'name' | 'path' | 'text'> & { isUnsaved: boolean }

/** Where the current version of an algorithm is: in a file, in the editor alone, or only in the last run of it. */
export type Source = { name: string; addedPath?: string } & (
  { origin: 'file'; path: string } | { origin: 'editor' | 'run'; text: string }
)

export const isSource = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name)

const lastPart = (path: string): string => path.replace(/^.*[/\\]/, '')

export function carriedSources({ description }: CarryingRun): { name: string; text: string }[] {
  return (description.files ?? [])
    .filter(({ name }) => isSource(name))
    .map(({ name, text }) => ({ name: lastPart(name), text }))
}

function ofDocument(name: string, { path, text, isUnsaved }: OpenDocument): Source {
  return path && !isUnsaved ? { name, origin: 'file', path } : { name, origin: 'editor', text }
}

/** The algorithms to hand in: the files that were added, and those that the runs used. */
export function findSources(runs: CarryingRun[], addedPaths: string[], documents: OpenDocument[]): Source[] {
  const added = addedPaths.map((path): Source => {
    const open = documents.find((document) => document.path === path)
    const name = lastPart(path)
    return { ...(open ? ofDocument(name, open) : { name, origin: 'file', path }), addedPath: path }
  })
  const lastUsed = new Map(
    runs
      .toSorted((a, b) => a.id - b.id)
      .flatMap(carriedSources)
      .map(({ name, text }) => [name, text]),
  )
  const used = [...lastUsed]
    .filter(([name]) => !added.some((source) => source.name === name))
    .map(([name, text]): Source => {
      const open = documents.find((document) => document.name === name)
      return open ? ofDocument(name, open) : { name, origin: 'run', text }
    })
  return [...added, ...used]
}
