import type { OwnAlgorithm } from '#renderer/election/common/own-algorithms.ts'
import type { Draft } from '#shared/election/editor/documents.ts'

/** An open file. */
export type SourceDocument = Draft

export const isUnsaved = ({ text, base, missing = false }: SourceDocument): boolean => text !== base || missing

export const algorithmOf = ({ name, text }: SourceDocument): OwnAlgorithm => ({ name, source: text })

/** `name`, or else `name-2`, `name-3`… with its extension last. */
export function unusedName(name: string, used: string[]): string {
  let candidate = name
  for (let copy = 2; used.includes(candidate); copy++) candidate = name.replace(/(\.\w+)?$/, `-${copy}$1`)
  return candidate
}
