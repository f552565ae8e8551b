import type { Draft } from '../../../../shared/editor/documents.ts'
import type { OwnAlgorithm } from '../../common/own-algorithms.ts'

/** An open file. */
export interface SourceDocument extends Draft {
  /** What another program wrote in the file while there were unsaved edits here. */
  outside?: string
  /** Its file was moved or deleted, so this may be the only copy. */
  missing?: boolean
}

export const isUnsaved = ({ text, base, missing = false }: SourceDocument): boolean => text !== base || missing

export const algorithmOf = ({ name, text }: SourceDocument): OwnAlgorithm => ({ name, source: text })

/** `name`, or else `name-2`, `name-3`… with its extension last. */
export function unusedName(name: string, used: string[]): string {
  let candidate = name
  for (let copy = 2; used.includes(candidate); copy++) candidate = name.replace(/(\.\w+)?$/, `-${copy}$1`)
  return candidate
}
