import { implementJob } from '#main/jobs/job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { exportJob } from '#shared/crawler/results.ts'
import { csvHeader, csvRows, readResults, withRecord } from './results.ts'

export default implementJob(exportJob, async ({ folder, status, path, language }, context) => {
  const total = withRecord(folder, (record) => record.count(status))
  let rows = 0
  function* lines(): Generator<string> {
    yield csvHeader(language)
    for (const batch of readResults(folder, status, language)) {
      context.signal.throwIfAborted()
      rows += batch.length
      context.report(() => ({ rows, total }))
      yield csvRows(batch, language)
    }
  }
  await writeWhole(path, lines())
  return { rows, path }
})
