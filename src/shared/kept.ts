import * as z from 'zod'
import { isSameJson } from './json.ts'
import type { Problem } from './problem.ts'

/** A kind of document that the user writes and main owns. Windows send their changes and hear of each other's. */
export interface KeptSpec<Value extends object = object> {
  /** `area.name`, as for a job. */
  readonly name: string
  readonly schema: z.ZodType<Value>
  /** With this, a document that was never written exists all the same. */
  readonly blank?: Value
}

export const defineKept = <Value extends object>(name: string, schema: z.ZodType<Value>): KeptSpec<Value> => ({
  name,
  schema,
})

export interface KeptDocuments<Value = Fields> {
  /** By id. */
  documents: Record<string, Value>
  /** One for each document that is damaged or newer, and was left as it is. */
  problems: Problem[]
}

export type Fields = Record<string, unknown>

// An id may become a file's name.
const id = z.string().regex(/^[a-z0-9][\w.-]{0,99}$/i)
const fields = z.record(z.string(), z.unknown())

export const changeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('create'), id, fields }),
  z.object({ type: z.literal('edit'), id, fields, removed: z.array(z.string()) }),
  z.object({ type: z.literal('delete'), id }),
])
/** A top-level field is the unit of change: two windows that edit different fields both have their way. */
export type Change = z.output<typeof changeSchema>

/** A document after a change. One that was deleted meanwhile stays deleted. */
export function applyChange(document: Fields | undefined, change: Change): Fields | undefined {
  if (change.type === 'delete') return undefined
  if (change.type === 'create') return change.fields
  if (!document) return undefined
  const kept = Object.entries(document).filter(([field]) => !change.removed.includes(field))
  return { ...Object.fromEntries(kept), ...change.fields }
}

/** The change that leads from one state of a document to another, if they differ. */
export function changeBetween(id: string, before: Fields | undefined, after: Fields | undefined): Change | undefined {
  if (!after) return before && { type: 'delete', id }
  if (!before) return { type: 'create', id, fields: after }
  const edited = Object.entries(after).filter(
    ([field, value]) => value !== undefined && value !== before[field] && !isSameJson(value, before[field]),
  )
  const removed = Object.keys(before).filter((field) => before[field] !== undefined && after[field] === undefined)
  if (edited.length + removed.length === 0) return undefined
  return { type: 'edit', id, fields: Object.fromEntries(edited), removed }
}

/** What is typed in each screen, by the form's name. Only the fields that the user changed are stored. */
export const keptForms = { ...defineKept<Fields>('settings.forms', fields), blank: {} }
