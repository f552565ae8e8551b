import { readFileSync } from 'node:fs'
import { expect, test } from './support/app.ts'

const finished = (page, runs: string) =>
  expect(page.getByText(new RegExp(`^${runs} runs, .+ · `))).toBeVisible({ timeout: 30_000 })

test('opens on a chart, and answers the tag-range question in one click', async ({ app }) => {
  const { page } = app
  await app.go('/election/complexity')
  await finished(page, '2,100')
  await expect(page.getByText(/Le Lann: 65,536 messages for n = 256\. .+ by 4\./)).toBeVisible()
  await page.getByRole('switch', { name: 'Best and worst cases' }).check()
  await app.expectAccessible()

  await page.getByRole('button', { name: /tag range change/ }).click()
  await finished(page, '32,000')
  await expect(
    page.getByText(/n = 8: .+ from 2 to 256, messages go from 88\.5 to 22, and phases from 3\.54 to 1\.01/),
  ).toBeVisible()
  await page.getByRole('radio', { name: 'Linear' }).check()
  const picture = await app.exported(() => page.getByRole('button', { name: /Phases by tag range/ }).click())
  expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG')
  const csv = await app.exported(() => page.getByRole('button', { name: /CSV/ }).click())
  expect(csv.text.trim().split('\r\n')).toHaveLength(17)
  expect(csv.text).toContain('Itai–Rodeh,8,2,,all,2000,88.5')

  await page.reload()
  await expect(page.getByLabel('Tag ranges')).toHaveValue('2, 3, 4, 8, 16, 32, 64, 256')
  await page.getByRole('radio', { name: 'Size' }).check()
  await expect(page.getByRole('heading', { name: 'Messages by ring size' })).toBeVisible()

  await page.getByRole('link', { name: 'History' }).click()
  await expect(page.getByText('Cost by tag range: Itai–Rodeh').first()).toBeVisible()
  await expect(page.getByText(/Cost by ring size/)).toHaveCount(0)
})

test('names bad input, can be cancelled, and leads from a failed run to the player', async ({ app }) => {
  const { page } = app
  await app.go('/election/complexity')
  await finished(page, '2,100')
  const sizes = page.getByLabel('Ring sizes')
  const measure = page.getByRole('button', { name: 'Measure', exact: true })

  await sizes.fill('10, many')
  await expect(page.getByText('Type whole numbers, such as')).toBeVisible()
  await expect(measure).toBeDisabled()
  await sizes.fill('2,500')
  await expect(measure).toBeDisabled()
  await page.getByRole('button', { name: '2500' }).click()
  await expect(sizes).toHaveValue('2500')
  await page.getByRole('button', { name: /order of the ids/ }).dblclick()
  await finished(page, '2,100')
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await page.reload()
  await expect(sizes).toHaveValue('2500')
  await sizes.fill('100000')
  await measure.click()
  await expect(page.getByRole('alert')).toContainText('The largest size that fits is 6,319')

  await sizes.fill('3; 2000')
  await sizes.press('Enter')
  await expect(page.getByText(/Le Lann: 9 messages/)).toBeVisible()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByText('The sweep was cancelled')).toBeVisible()

  await sizes.fill('3')
  await page.getByText('Break an assumption').click()
  await page.getByRole('switch', { name: /FIFO/ }).uncheck()
  await measure.click()
  await expect(page.getByText(/elected several leaders/)).toBeVisible()
  await expect(page.getByText(/^No theory is shown for Le Lann, Peterson/)).toBeVisible()
  await page.getByRole('button', { name: 'Watch one' }).click()
  await expect(page).toHaveURL(/election\/player/)
  await expect(page.getByText(/Safety is broken at step/).first()).toBeVisible()
})

test('measures a student’s file beside the built-in algorithms', async ({ app }) => {
  const { page } = app
  await app.drop('mine.ts', readFileSync('src/algorithms/le-lann/algorithm.ts', 'utf8'))
  await expect(page).toHaveURL(/election\/editor/)
  await page.getByRole('button', { name: /Measure|Complexity/ }).click()
  await finished(page, '150')
  await expect(page.getByRole('checkbox', { name: 'mine.ts' })).toBeChecked()
  await page.getByLabel('Ring sizes').fill('3, 6')
  await page.getByRole('button', { name: 'Measure', exact: true }).click()
  await expect(page.getByText(/mine\.ts: 36 messages for n = 6/)).toBeVisible({ timeout: 30_000 })
})
