import pdfmake from 'pdfmake/build/pdfmake.js'
import { implementJob } from '#main/jobs/job.ts'
import { typesetReport } from '#shared/history/report.ts'
import { loadFonts } from './fonts.ts'
import { layOut } from './layout.ts'

pdfmake.setUrlAccessPolicy(() => false)

export default implementJob(typesetReport, async (report) => {
  const { signs, missing } = await loadFonts(JSON.stringify(report))
  let pages = 0
  const base64 = await pdfmake.createPdf(layOut(report, signs, (count) => (pages = count))).getBase64()
  return { base64, pages, missing: missing.join(' ') }
})
