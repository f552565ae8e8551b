import { stat } from 'node:fs/promises'
import { listColumnCall } from '../../../shared/crawler/list.ts'
import { readList } from '../../crawler/lists/read-list.ts'
import { implementCall } from '../call.ts'

export const listColumn = implementCall(listColumnCall, async (source) => {
  // A pipe can be read only once.
  if (source.kind === 'testbed' || (source.kind === 'file' && (await stat(source.path)).isFIFO())) return {}
  for await (const { column } of readList(source)) return { column }
  return {}
})
