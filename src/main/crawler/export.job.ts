import { implementJob } from '#main/jobs/job.ts'
import { writeWhole } from '#main/storage/write-whole.ts'
import { exportJob } from '#shared/crawler/results.ts'
import { Wording } from '#shared/wording.ts'
import { csvHeader, csvRows, readResults, withRecord } from './results.ts'

export default implementJob(exportJob, async ({ folder, status, path, language }, context) => {
  const total = withRecord(folder, (record) => record.count(status))
  const words = new Wording({ language })
  let rows = 0
  function* lines(): Generator<string> {
    yield csvHeader(words)
    for (const batch of readResults(folder, status)) {
      context.signal.throwIfAborted()
      rows += batch.length
      context.report(() => ({ rows, total }))
      yield csvRows(batch, words)
    }
  }
  await writeWhole(path, lines())
  return { rows, path }
})
