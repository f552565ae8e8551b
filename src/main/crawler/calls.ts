import { stat } from 'node:fs/promises'
import { readList } from '#main/download/lists/read-list.ts'
import { implementCall } from '#main/jobs/call.ts'
import { listColumnCall } from '#shared/crawler/list.ts'
import { galleryCall, resultsCall, summaryCall } from '#shared/crawler/results.ts'
import { ownFolder } from './crawl/own-folder.ts'
import { withRecord } from './results.ts'
import { summarise } from './summary.ts'

export default [
  ownFolder,
  implementCall(listColumnCall, async (source) => {
    // A pipe can be read only once.
    if (source.kind === 'testbed' || (source.kind === 'file' && (await stat(source.path)).isFIFO())) return {}
    for await (const { column } of readList(source)) return { column }
    return {}
  }),
  implementCall(resultsCall, ({ folder, status, offset, limit }) =>
    withRecord(folder, (record) => ({
      rows: record.page(status, offset, limit),
      total: record.count(status),
      totals: record.totals,
    })),
  ),
  implementCall(summaryCall, ({ folder }) => summarise(folder)),
  implementCall(galleryCall, ({ folder, offset, limit }, { sharedFolders }) => {
    // Read first, so that only a crawl's folder is ever shared.
    const { rows, total } = withRecord(folder, (record) => record.images(offset, limit))
    const prefix = sharedFolders.share(folder)
    const items = rows.flatMap(({ url, file, bytes }) =>
      file ? { url, file, bytes, src: prefix + file.split('/').map(encodeURIComponent).join('/') } : [],
    )
    return { items, total }
  }),
]
