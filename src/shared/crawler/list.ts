import * as z from 'zod'
import { defineCall } from '../operations.ts'
import type { Problem } from '../problem.ts'
import { reject } from '../validate.ts'

/** Pasted text travels whole between window and engine, and is kept in History. Files have no such limit. */
export const maxPastedCharacters = 5_000_000
/** In characters once encoded. Servers commonly refuse longer ones. */
export const maxLinkLength = 8192

/** Which column of a table holds the links: its header, or its number from 1. */
const column = z.string().trim().max(200).optional()

/** Where the links of a crawl or an experiment come from. */
export const linkSourceSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('testbed') }),
    z.object({ kind: z.literal('file'), path: z.string().max(4096), column }),
    z.object({ kind: z.literal('text'), text: z.string(), column }),
  ])
  .superRefine((source, context) => {
    if (source.kind === 'file' && !source.path) reject(context, 'list-not-chosen')
    if (source.kind === 'text' && source.text.length > maxPastedCharacters) reject(context, 'list-too-long-to-paste')
  })

export type LinkSource = z.output<typeof linkSourceSchema>
/** A source that is read as a list, which the testbed is not. */
export type ListSource = Exclude<LinkSource, { kind: 'testbed' }>

/** The source that a command's LIST argument stands for. A link is a list of one. */
export function linkSourceOf(list: string, column?: string): LinkSource {
  if (/^https?:\/\//i.test(list)) return { kind: 'text', text: list }
  return list === 'testbed' ? { kind: 'testbed' } : { kind: 'file', path: list, column }
}

/** The column of a table that the links are taken from. */
export interface ListColumn {
  /** Counted from 1. */
  position: number
  header?: string
}

/** Reads only the start of a list. It fails as a crawl of that list would. */
export const listColumnCall = defineCall<{ column?: ListColumn }>()('crawler.list-column', linkSourceSchema)

/** A line of a list that gives no link. */
export interface BadLine {
  /** Counted from 1, as an editor shows it. */
  line: number
  /** The start of the line, without any password. */
  text: string
  problem: Problem
}
