import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from './support/app.ts'
import { pagesOf, runsOf, watch } from './support/history.ts'
import { playerOf } from './support/player.ts'
import { projectFolder } from './support/serve.ts'

test('runs are renamed, overlaid, deleted and restored, reopened and run again', async ({ app }) => {
  const { page } = app
  const { button, field } = playerOf(page)
  const runs = runsOf(page)
  await watch(app, { algorithm: 'chang-roberts', ids: [1, 2, 3, 4] })
  await watch(app, { algorithm: 'le-lann', ids: [5, 3, 4] })
  await app.go('/history')
  await expect(runs).toHaveText([/Le Lann on 3/, /Chang–Roberts on 4/])

  await field('Name').fill('x'.repeat(201))
  await expect(page.getByText('“Name” is too long')).toBeVisible()
  await field('Name').fill('<b>Mine</b>')
  await field('Name').press('Enter')
  await page.reload()
  await expect(runs).toHaveText([/<b>Mine<\/b>/, /Chang–Roberts/])
  await app.expectAccessible()

  for (const box of await runs.getByRole('checkbox').all()) await box.check()
  await expect(
    page
      .getByRole('table', { name: 'Figures' })
      .getByRole('row', { name: /^Messages/ })
      .getByRole('cell'),
  ).toHaveText(['Messages', '10', '9'])
  await expect(page.getByRole('img', { name: /^Messages sent/ })).toBeVisible()
  await button('Delete').click()
  await expect(page.getByRole('heading', { name: 'No runs yet' })).toBeVisible()
  await button('Undo').click()

  await page.getByRole('searchbox').fill('chang-roberts')
  await expect(runs).toHaveCount(1)
  await runs.getByRole('button').click()
  await button('Reopen').click()
  await expect(field('Ids, in ring order')).toHaveValue('1, 2, 3, 4')

  await app.go('/history')
  await button('Run again').click()
  await expect(field('Ids, in ring order')).toHaveValue('5, 3, 4')
  await app.go('/history')
  await expect(runs).toHaveText([/Le Lann on 3/, /Mine/, /Chang–Roberts/])

  await test.step('repeats are told apart, and filters narrow the list', async () => {
    await field('Name').fill('<b>Mine</b>')
    await field('Name').press('Enter')
    await expect(runs.locator('strong')).toHaveText(['<b>Mine</b> (2)', '<b>Mine</b>', /Chang–Roberts/])
    for (const [label, none, all] of [
      ['Kind of run', 'Crawls', 'Elections'],
      ['Date', 'Older', 'Last 7 days'],
    ]) {
      await field(label).selectOption(none)
      await expect(runs).toHaveCount(0)
      await expect(button('Delete')).toBeDisabled()
      await field(label).selectOption(all)
      await expect(runs).toHaveCount(3)
    }
  })

  await test.step('Delete takes only what is listed, once, and names it', async () => {
    await runs.first().getByRole('checkbox').check()
    await page.getByRole('searchbox').fill('chang')
    await runs.getByRole('checkbox').check()
    await button('Delete').click()
    await expect(page.getByText('Moved to the bin: “Chang–Roberts on 4 processes”.')).toBeVisible()
    await page.getByRole('searchbox').clear()
    await expect(runs).toHaveCount(2)
    await runs.last().getByRole('button').click()
    await button('Delete').dblclick({ delay: 150 })
    await expect(runs.locator('strong')).toHaveText(['<b>Mine</b> (2)'])
    await expect(button('Delete')).toBeDisabled()
  })

  await test.step('the bin gives back, and is emptied only on purpose', async () => {
    await app.go('/history/bin')
    await page.reload()
    const binned = page.getByRole('list', { name: 'Bin' }).getByRole('listitem')
    await expect(binned).toHaveText([/Mine/, /Chang–Roberts/])
    await app.expectAccessible()
    await binned.last().getByRole('button', { name: 'Restore' }).click()
    await expect(binned).toHaveCount(1)
    await button('Empty the bin').dblclick()
    await expect(binned).toHaveCount(1)
    await button('Delete for good').click()
    await expect(page.getByRole('heading', { name: 'The bin is empty' })).toBeVisible()
    await app.go('/history/runs')
    await expect(runs).toHaveText([/Mine/, /Chang–Roberts/])
  })
})

test('a report is written in French and handed in with its sources, scenarios and data', async ({ app }) => {
  test.slow()
  const { page } = app
  const { button, field } = playerOf(page)
  await watch(app, { algorithm: 'peterson', ids: [8, 3, 5, 1] })
  await app.go('/election/complexity')
  await button('Measure').click()
  await expect(page.getByRole('status').getByText('Finished')).toBeVisible({ timeout: 40_000 })

  await app.go('/history/report')
  await button('Choose runs').click()
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(2)
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.check()
  await button('Done').click()
  await field('Names').fill('Binôme 7')
  await page.getByRole('radio', { name: 'Français' }).check()
  await field('Your comments on this run').last().fill('L’élu n’est pas le plus petit.')
  const variant = page.getByRole('switch', { name: /^Messages.*linéaire/ }).first()
  await expect(variant).not.toBeChecked()
  await variant.check()
  const source = join(projectFolder, 'examples/my-election.ts')
  await app.choose(source, () => button('Add a source file').click())
  await expect(page.getByText('The election handout allows 5 pages.')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible()
  await app.expectAccessible()

  const zip = await app.exported(() => button('Hand in (ZIP)').click())
  expect(zip.name).toBe('binôme-7.zip')
  const files = unzipSync(zip.bytes)
  expect(strFromU8(files['algorithms/my-election.ts'])).toBe(readFileSync(source, 'utf8'))
  const inFolder = (folder: string) =>
    Object.keys(files)
      .filter((path) => path.startsWith(folder))
      .map((path) => strFromU8(files[path]))
  expect(inFolder('scenarios/').map((text) => JSON.parse(text).ids)).toEqual([[8, 3, 5, 1]])
  expect(inFolder('data/')).toContainEqual(expect.stringContaining('Le Lann;'))

  const pages = await pagesOf(files['rapport.pdf'])
  await expect(page.getByText(new RegExp(`^${pages.length} pages?$`))).toBeVisible()
  for (const words of [
    'Compte rendu de TP',
    'Binôme 7',
    'Peterson sur 4 processus',
    'Graine',
    'linéaire',
    'L’élu n’est pas le plus petit.',
  ])
    expect(pages.join(' ')).toContain(words)
  expect((await app.exported(() => button('Save the PDF').click())).bytes.equals(files['rapport.pdf'])).toBe(true)

  await test.step('what is handed in during the typesetting is what the page count speaks of', async () => {
    await field('Introduction').fill('Un anneau orienté. '.repeat(1500))
    const status = page.getByRole('main').getByRole('status')
    expect(await status.innerText()).not.toMatch(new RegExp(`^${pages.length} page`))
    const hurried = await app.exported(() => button('Hand in (ZIP)').click())
    const atHandIn = await status.innerText()
    const { length } = await pagesOf(unzipSync(hurried.bytes)['rapport.pdf'])
    expect(length).toBeGreaterThan(5)
    expect(atHandIn).toMatch(new RegExp(`^${length} pages\\s+.*switch off some charts`))
  })
})

test('a damaged history is reported and left as it is', async ({ app }) => {
  const { page } = app
  const path = join(app.dataFolder, 'history.sqlite')
  mkdirSync(app.dataFolder, { recursive: true })
  writeFileSync(path, 'not a database, and yet precious')
  await watch(app, { algorithm: 'chang-roberts', ids: [2, 1] })
  await expect(page.getByRole('alert')).toContainText('is damaged. It is left as it is')
  expect(readFileSync(path, 'utf8')).toBe('not a database, and yet precious')

  await app.go('/history')
  await page.getByRole('button', { name: /^Keep that file aside/ }).click()
  await expect(page.getByRole('heading', { name: 'No runs yet' })).toBeVisible()
})
