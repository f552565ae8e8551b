import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline'
import bold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline'
// The self-contained build: the one for Node reads data files from beside its own source.
import pdfmake from 'pdfmake/build/pdfmake.js'
import { type Report, typesetReport } from '../../../../shared/history/report.ts'
import { implementJob } from '../../jobs/job.ts'
import { layOut } from './layout.ts'

/** What pdfmake has and its typings lack. */
interface FontProvider {
  provideFont(
    family: string,
    bold: boolean,
    italics: boolean,
  ): { font: { hasGlyphForCodePoint(code: number): boolean } }
}

pdfmake.addVirtualFileSystem({ regular: regular.split(',')[1], bold: bold.split(',')[1] })
pdfmake.setFonts({ Inter: { normal: 'regular', italics: 'regular', bold: 'bold', bolditalics: 'bold' } })
pdfmake.setUrlAccessPolicy(() => false)

function missingCharacters(report: Report, document: FontProvider): string {
  const { font } = document.provideFont('Inter', false, false)
  const characters = new Set(JSON.stringify(report).match(/[^ -~\p{C}]/gu))
  return [...characters].filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)).join(' ')
}

export default implementJob(typesetReport, async (report) => {
  let pages = 0
  const pdf = pdfmake.createPdf(layOut(report, (count) => (pages = count)))
  const missing = missingCharacters(report, (await pdf.getStream()) as unknown as FontProvider)
  return { base64: await pdf.getBase64(), pages, missing }
})
