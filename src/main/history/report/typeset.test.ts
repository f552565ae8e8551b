import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { expect, test } from 'vitest'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import typeset from './typeset.job.ts'

const report = (sections, title = 'Élection') => ({
  language: 'fr',
  title,
  authors: 'Binôme 4',
  course: '',
  date: '2027-01-25',
  sections,
})
const pagesIn = (base64: string) =>
  Buffer.from(base64, 'base64')
    .toString('latin1')
    .match(/\/Type \/Page\b/g)?.length

test('the page count is that of the file, which is A4 and the same every time', async () => {
  const rows = Array.from({ length: 200 }, (_, row) => [`ligne ${row}`, '1 000'])
  const columns = [
    { title: 'a', numeric: false },
    { title: 'b', numeric: true },
  ]
  const long = report([{ title: 'Mesures', tables: [{ title: 'Tableau', columns, rows, footnote: '' }] }])
  const [first, second] = [await runJob(typeset, long), await runJob(typeset, long)]
  expect(first.pages).toBeGreaterThan(2)
  expect(pagesIn(first.base64)).toBe(first.pages)
  expect(Buffer.from(first.base64, 'base64').toString('latin1')).toContain('/MediaBox [0 0 595.28 841.89]')
  expect(second.base64).toBe(first.base64)
})

test('a paragraph longer than a page is set whole', async () => {
  const { pages } = await runJob(typeset, report([{ title: 'Introduction', text: 'un anneau orienté '.repeat(1500) }]))
  expect(pages).toBeGreaterThanOrEqual(5)
})

test('characters that the font lacks are named, and French and mathematics are not among them', async () => {
  const { missing } = await runJob(typeset, report([], 'Œuvre « ç » 1\u202f000 ≤ n·log₂ n → 2²⁰ 環'))
  expect(missing).toBe('環')
})

test('mathematical signs are drawn wherever there is text', async () => {
  const signs = '⟨∀∈⌈⌋⟩'
  const fact = { label: signs, value: signs }
  const section = {
    title: signs,
    headline: signs,
    text: signs,
    notes: [signs],
    settings: [fact],
    figures: [fact],
    pictures: [{ title: signs, svg: `<svg viewBox="0 0 200 40"><text x="5" y="20">a${signs}</text></svg>` }],
    tables: [{ title: signs, columns: [{ title: signs, numeric: false }], rows: [[signs]], footnote: signs }],
  }
  const { base64, missing } = await runJob(typeset, report([section], signs))
  const document = await getDocument({ data: new Uint8Array(Buffer.from(base64, 'base64')), verbosity: 0 }).promise
  const { items } = await (await document.getPage(1)).getTextContent()
  const printed = items.map((item) => item['str']).join('')
  // The fourteen of the section, the title and the footer. A box reads as no character.
  for (const sign of signs) expect(printed.split(sign).length - 1).toBe(16)
  expect(missing).toBe('')
})
