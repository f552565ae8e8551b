import { stat } from 'node:fs/promises'
import { readList } from '#main/download/lists/read-list.ts'
import { implementCall } from '#main/jobs/call.ts'
import { listColumnCall } from '#shared/crawler/list.ts'

export const listColumn = implementCall(listColumnCall, async (source) => {
  // A pipe can be read only once.
  if (source.kind === 'testbed' || (source.kind === 'file' && (await stat(source.path)).isFIFO())) return {}
  for await (const { column } of readList(source)) return { column }
  return {}
})
