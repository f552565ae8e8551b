import { rmSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from './support/app.ts'
import { watch } from './support/history.ts'
import { playerOf } from './support/player.ts'
import { projectFolder } from './support/serve.ts'

test('reports lose no text to a second window, an untick, another report or the bin', async ({ app, shell }) => {
  test.skip(shell === 'electron', 'It opens a second window as a browser does')
  const { page } = app
  const { button, field } = playerOf(page)
  const comment = field('Your comments on this run')
  await watch(app, { algorithm: 'peterson', ids: [8, 3, 5, 1] })
  await app.go('/history')
  await button('Add to the report').click()
  await comment.fill('Two phases.')

  await test.step('two windows', async () => {
    const second = await page.context().newPage()
    await second.goto(page.url())
    await second.getByLabel('Introduction').fill('Typed over there.')
    await field('Title').fill('Election')
    await expect(second.getByLabel('Title', { exact: true })).toHaveValue('Election')
    await second.close()
    await page.reload()
    await expect(field('Introduction')).toHaveValue('Typed over there.')
  })

  await test.step('a text too long to print', async () => {
    await field('Conclusion').fill('word '.repeat(20_001))
    await expect(page.getByRole('alert')).toContainText('“Your text” is too long')
    await page.reload()
    expect(await field('Conclusion').inputValue()).toHaveLength(100_005)
    await field('Conclusion').clear()
  })

  await test.step('unticking', async () => {
    const box = page.getByRole('dialog').getByRole('checkbox')
    await button('Choose runs').click()
    await box.uncheck()
    await box.check()
    await expect(comment).toHaveValue('Two phases.')
    await box.uncheck()
    await button('Done').click()
    await expect(comment).toHaveCount(0)
    await button('Undo').click()
    await expect(comment).toHaveValue('Two phases.')
  })

  await test.step('several reports', async () => {
    await button('New').dblclick()
    await expect(field('Introduction')).toHaveValue('')
    await field('Title').fill('Crawler')
    await field('Report on show').selectOption('Election')
    await button('Duplicate the report').click()
    await comment.fill('Three phases.')
    await button('Delete the report').dblclick()
    await page.reload()
    await expect(field('Report on show').getByRole('option')).toHaveText(['Election', 'Crawler'])
    await expect(comment).toHaveValue('Two phases.')
    await app.go('/history/bin')
    await button('Restore').click()
    await app.go('/history/report')
    await expect(field('Title')).toHaveValue('Election (copy)')
    await expect(comment).toHaveValue('Three phases.')
  })

  await test.step('a run in the bin', async () => {
    const notice = page.getByText('“Peterson on 4 processes” is in the bin')
    await app.go('/history/runs')
    await button('Delete').click()
    await app.go('/history/report')
    await expect(notice).toBeVisible()
    await button('Restore').click()
    await expect(notice).toBeHidden()
    await expect(comment).toHaveValue('Three phases.')
  })
})

test('the hand-in has a file as it is now, and the version that ran apart', async ({ app, folder }) => {
  const { page } = app
  const { button, field } = playerOf(page)
  const path = join(folder, 'My_Élection v2.ts')
  const ran = await readFile(join(projectFolder, 'examples/my-election.ts'), 'utf8')
  writeFileSync(path, ran)
  await app.choose(path, () => button('Open…').click())
  await button('Verify').click()
  await expect(page.getByRole('status').getByText('Finished')).toBeVisible()
  await app.go('/history')
  await button('Add to the report').click()

  const current = Buffer.from(`\ufeff// Commenté après coup\n${ran}`.replaceAll('\n', '\r\n'))
  writeFileSync(path, current)
  await field('Names').fill('Ana, Noé')
  await field('Title').fill('Election')
  const zip = await app.exported(() => button('Hand in (ZIP)').click())
  expect(zip.name).toBe('ana-noé-election.zip')
  const files = unzipSync(zip.bytes)
  const [own, earlier] = ['algorithms/My_Élection v2.ts', 'earlier-versions/section-1-My_Élection v2.ts']
  expect(Object.keys(files)).toEqual(['report.pdf', own, earlier])
  expect(Buffer.from(files[own])).toEqual(current)
  expect(strFromU8(files[earlier])).toBe(ran)

  await test.step('also once its tab is closed, and as it ran if the file is gone', async () => {
    const handedIn = async () => unzipSync((await app.exported(() => button('Hand in (ZIP)').click())).bytes)[own]
    await app.go('/election/editor')
    await button('Close My_Élection v2.ts').click()
    await app.go('/history/report')
    await page.reload()
    expect(Buffer.from(await handedIn())).toEqual(current)
    rmSync(path)
    expect(strFromU8(await handedIn())).toBe(ran)
  })
})
