import type { Page } from '@playwright/test'
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type App, expect } from './app.ts'
import { playerOf, scenarioFile } from './player.ts'

export const runsOf = (page: Page) => page.getByRole('list', { name: 'Runs' }).getByRole('listitem')

export async function watch(app: App, scenario: { algorithm: string; ids: number[] }) {
  const { button, field, stage, settled } = playerOf(app.page)
  await app.drop('run.ringside', scenarioFile(scenario))
  await expect(field('Ids, in ring order')).toHaveValue(scenario.ids.join(', '))
  await settled()
  await button('Go to the end').click()
  await expect(stage).toContainText('is the leader')
}

export async function pagesOf(pdf: Uint8Array) {
  const document = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise
  const numbers = Array.from({ length: document.numPages }, (_, index) => index + 1)
  const contents = await Promise.all(numbers.map(async (number) => (await document.getPage(number)).getTextContent()))
  return contents.map(({ items }) =>
    items
      .map((item) => item['str'])
      .join(' ')
      .replace(/\s+/g, ' '),
  )
}
