// What the user typed or started, after a double click, a reload, a restart, and in a second window.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app.ts'
import { projectFolder, startServing } from './support/serve.ts'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const go = (page: Page, route: string) => page.evaluate((hash) => void (location.hash = hash), route)
const code = (page: Page) => page.getByRole('textbox', { name: 'Algorithm’s code' })

async function typeAtTop(page: Page, text: string) {
  await code(page).press('ControlOrMeta+Home')
  await page.keyboard.insertText(`${text}\n`)
}

test('two windows share drafts, forms, the profile and the settings, and a restart keeps them', async ({
  browser,
  folder,
  shell,
}) => {
  test.skip(shell === 'electron', 'The desktop app has one window')
  const context = await browser.newContext({ locale: 'en-GB' })
  let server = await startServing(folder)
  async function open(route: string) {
    const page = await context.newPage()
    await page.goto(`${server.url}#${route}`)
    await page.getByRole('main').waitFor()
    return page
  }
  try {
    const one = await open('/election/editor')
    await expect(button(one, 'chang-roberts.ts')).toBeVisible()
    const other = await open('/election/editor')
    await typeAtTop(one, '// from one')
    await expect(code(other)).toContainText('// from one')
    await typeAtTop(other, '// from the other')
    await expect(code(one)).toContainText('// from the other')

    for (const page of [one, other]) await go(page, '/crawler/testbed')
    await one.getByLabel('Connection cap').fill('9')
    await expect(other.getByLabel('Connection cap')).toHaveValue('9')
    const latency = other.getByLabel('Latency', { exact: true })
    await expect(latency).toHaveAccessibleDescription('ms')
    await latency.fill('777')

    for (const page of [one, other]) await go(page, '/settings')
    await one.getByRole('radio', { name: 'Dark' }).check()
    await other.getByRole('radio', { name: 'Mibit/s' }).check()

    await go(one, '/crawler/lab/survey')
    await button(one, 'Run').click()
    await go(other, '/crawler/lab/survey')
    await button(other, 'Cancel').click()
    await expect(one.getByRole('status').filter({ hasText: 'Cancelled' })).toBeVisible()
    await one.getByRole('radio', { name: /^Paste/ }).check()
    await one.getByRole('textbox', { name: /^Links/ }).fill('http://pictures.test/typed.png')
    await one.close()
    await go(other, '/crawler/lab/sweep')
    await other.reload()
    await other.getByRole('link', { name: /^Q3/ }).click()
    await expect(other.getByRole('textbox', { name: /^Links/ })).toHaveValue('http://pictures.test/typed.png')

    await server.stop()
    await expect(other.getByRole('alert')).toContainText('The link to Ringside is lost')
    await other.getByRole('textbox', { name: /^Links/ }).pressSequentially('never kept')
    await expect(other.getByRole('textbox', { name: /^Links/ })).toHaveValue('http://pictures.test/typed.png')
    server = await startServing(folder)
    const later = await open('/crawler/lab/parallel')
    await expect(later.getByRole('textbox', { name: /^Links/ })).toHaveValue('http://pictures.test/typed.png')
    const stored = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'))
    expect(stored('testbed.json').hosts[0]).toMatchObject({ maxConnections: 9, latencyMs: 777 })
    expect(stored('settings.json')).toMatchObject({ theme: 'dark', rateUnit: 'Mibit/s' })
    await go(later, '/election/editor')
    await expect(code(later)).toContainText('// from the other// from one')
    await expect(later.getByRole('list', { name: 'Open files' }).getByRole('listitem')).toHaveCount(1)
  } finally {
    await context.close()
    await server.stop()
  }
})

test('a double click starts a job once, and a failed attempt’s message goes with the next', async ({ app }) => {
  const { page } = app
  await app.drop('notes.odt', '')
  await expect(page.getByRole('alert')).toContainText('notes.odt is not one')
  await page.getByRole('link', { name: 'Crawler' }).click()
  await expect(page.getByText('notes.odt is not one')).toBeHidden()

  await app.go('/crawler/lab/monitor')
  await page.getByLabel('Duration', { exact: true }).fill('1')
  await button(page, 'Run').dblclick({ delay: 40 })
  await expect(page.getByRole('status').filter({ hasText: 'Finished' })).toBeVisible()
  await app.go('/history')
  await expect(page.getByRole('list', { name: 'Runs' }).getByRole('listitem')).toHaveText([/^Q2(?!.*Cancelled)/])
})

test('a double click stops at what it first hit, and quick clicks on Up each count', async ({ app, folder, shell }) => {
  test.skip(shell === 'electron', 'The desktop app has the system’s dialogs')
  const { page } = app
  const shown = (path: string) => page.getByRole('dialog').getByText(join(folder, path), { exact: true })
  mkdirSync(join(folder, 'a/b/c'), { recursive: true })
  await app.choose(join(folder, 'a'), () => button(page, 'Open…').click())
  await button(page, 'b').click()
  await expect(shown('a/b')).toBeVisible()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /folder/ })
    .hover()
  for (const [index, path] of ['a', ''].entries()) {
    await page.mouse.down({ clickCount: index + 1 })
    await page.mouse.up({ clickCount: index + 1 })
    await expect(shown(path)).toBeVisible()
  }
})

test('Verify searches a file as it is now, after a reload too, and names a wrong field by its label', async ({
  app,
  folder,
}) => {
  const { page } = app
  const correct = readFileSync(join(projectFolder, 'examples/my-election.ts'), 'utf8')
  const path = join(folder, 'mine.ts')
  const verdicts = page.getByRole('region', { name: 'Outcome of the search' }).getByRole('definition')
  writeFileSync(path, correct.replace('node.elect()', 'void 0'))
  await app.choose(path, () => button(page, 'Open…').click())
  await expect(button(page, 'mine.ts')).toBeVisible()
  await button(page, 'Verify').click()
  await expect(verdicts).toHaveText(['holds', 'violated'])

  writeFileSync(path, correct)
  await expect(code(page)).toContainText('node.elect()')
  await page.reload()
  await expect(verdicts).toHaveText(['holds', 'violated'])
  await button(page, 'Verify').click()
  await expect(verdicts).toHaveText(['holds', 'holds'])

  await page.getByLabel('Size', { exact: true }).fill('2.5')
  await expect(page.getByRole('alert')).toHaveText('“Size” must be a whole number.')
  await page.getByRole('combobox', { name: 'Ids' }).selectOption({ label: 'Typed' })
  await expect(page.getByRole('alert')).toBeHidden()

  await test.step('reopening a run offers Undo on its screen, and only where typed work goes', async () => {
    async function reopen() {
      await page.getByRole('link', { name: 'History' }).click()
      await expect(button(page, 'Undo')).toHaveCount(0, { timeout: 3000 })
      await page
        .getByRole('list', { name: 'Runs' })
        .getByRole('button')
        .nth(reopened++ % 2)
        .click()
      await button(page, 'Reopen').click()
      await expect(verdicts).toHaveCount(2)
    }
    let reopened = 0
    await reopen()
    await button(page, 'Undo').click()
    await expect(page.getByRole('combobox', { name: 'Ids' }).locator(':checked')).toHaveText('Typed')
    await reopen()
    await expect(button(page, 'Undo')).toHaveCount(1)
    await reopen()
    expect(await button(page, 'Undo').count()).toBe(0)
  })
})

test.describe(() => {
  test.use({ golden: true })

  test('the drafts, profile, settings and report of the first release open whole', async ({ app }) => {
    const { page } = app
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
    await app.go('/election/editor')
    await expect(page.getByRole('list', { name: 'Fichiers ouverts' }).getByRole('listitem')).toHaveText([
      'chang-roberts.ts',
      'my-election.ts',
    ])
    await page.getByRole('button', { name: /^chang-roberts\.ts/ }).click()
    await expect(page.locator('.cm-content')).toContainText('// Brouillon de l’élection')

    await app.go('/crawler/testbed')
    await expect(page.getByRole('table', { name: 'Hôtes' })).toHaveAttribute('aria-rowcount', '5')
    const bandwidth = page.getByRole('spinbutton', { name: 'Débit', exact: true })
    await expect(bandwidth).toHaveValue('38.147')
    await expect(bandwidth).toHaveAccessibleDescription('Mibit/s')

    await app.go('/history/report')
    await expect(page.getByRole('textbox', { name: 'Titre' })).toHaveValue('Élection et collecte')
    await expect(page.getByRole('textbox', { name: 'Introduction' })).toHaveValue(
      'Nous comparons *deux* approches.\n\n# 1 < 2 & $x_1$',
    )
    const comments = () => page.locator('main textarea').evaluateAll((all) => all.map((field) => field['value']))
    await expect
      .poll(comments)
      .toEqual(expect.arrayContaining(Array.from({ length: 13 }, (_, run) => `Commentaire ${run + 1}`)))
    await expect(
      page
        .getByRole('main')
        .getByText(/^\d+ pages/)
        .first(),
    ).toBeVisible({ timeout: 60_000 })
    await app.expectLegible('report')
  })
})
