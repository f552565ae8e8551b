import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { moodle, zip } from '#main/election/test-support/archives.ts'
import { correct, endless, twoLeaders } from '#main/election/test-support/sources.ts'
import { expect, test } from './support/app.ts'
import { projectFolder } from './support/serve.ts'

const leLann = readFileSync(join(projectFolder, 'src/algorithms/le-lann/algorithm.ts'), 'utf8')

test('the sample class is graded in one click, and leads to the player and the editor', async ({ app }) => {
  const { page } = app
  const row = (file: string) => page.getByRole('row', { name: file })
  await app.go('/election/grading')
  await page.getByRole('button', { name: 'Grade the sample class' }).first().click()
  await expect(page.getByText('7 of 7 files')).toBeVisible({ timeout: 60_000 })

  await expect(row('2-peterson.ts').getByRole('img', { name: 'correct' })).toHaveCount(4)
  await expect(row('1-chang-roberts.ts')).toContainText('× 1')
  await expect(row('7-chang-roberts.ts')).toContainText(/× ([5-9]|\d\d)/)
  await expect(row('5-peterson.ts')).toContainText('No leader')
  await expect(page.getByRole('img', { name: /Message growth/ })).toBeVisible()
  await app.expectAccessible()

  const csv = await app.exported(() => page.getByRole('button', { name: /as CSV/ }).click())
  expect(csv.text.trim().split('\n')).toHaveLength(8)
  expect(csv.text).toMatch(/4-itai-rodeh.ts,Itai–Rodeh,violated/)

  await row('4-itai-rodeh.ts').getByRole('button', { name: 'Two leaders' }).click()
  await expect(page.getByRole('application', { name: /4-itai-rodeh.ts/ })).toBeVisible()

  await app.go('/election/grading')
  await expect(row('6-le-lann.ts')).toContainText(/Error, line \d+/)
  await page.getByRole('button', { name: '6-le-lann.ts' }).click()
  await page.getByRole('button', { name: 'Open in the editor' }).click()
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText('state.list.add(id)')

  await app.go('/history')
  await page.getByText('4 files of 7 are correct up to n = 5').first().click()

  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect(page.getByText('7 of 7 files')).toBeVisible()
  await page.reload()
  await expect(page.getByText('7 of 7 files')).toBeVisible()
  await app.drop('mine.ts', leLann)
  await expect(page.getByRole('button', { name: 'Remove mine.ts' })).toBeVisible()
  await page.reload()
  await expect(page.getByRole('list', { name: 'Submissions' }).getByRole('listitem')).toHaveText(['mine.ts'])
})

test('a folder, a dropped ZIP and a dropped file are graded together, and Cancel keeps what is done', async ({
  app,
  folder,
}) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const handIns = join(folder, 'hand-ins')
  mkdirSync(handIns)
  writeFileSync(join(handIns, 'right.ts'), leLann)
  const late = zip({ 'group/broken.js': 'export default {\n  init: (,\n}' })

  await app.go('/election/grading')
  await app.choose(handIns, () => button('Add a folder').click())
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'late.zip'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [...late],
  )
  await expect(button('Remove late.zip')).toBeVisible()
  await app.drop('greedy.ts', leLann.replace('node.id <= seen', 'seen > 0'))
  await expect(page.getByRole('list', { name: 'Submissions' }).getByRole('listitem')).toHaveCount(3)
  await page.getByLabel('Largest ring').fill('3')
  await button('Grade').last().click()
  await expect(page.getByText('3 of 3 files')).toBeVisible()
  await expect(page.getByRole('row', { name: 'right.ts' }).getByRole('img', { name: 'correct' })).toHaveCount(2)
  await expect(page.getByRole('row', { name: /^late.zip\/group\/broken.js/ })).toContainText('Error, line 2')
  await expect(page.getByRole('row', { name: 'greedy.ts' })).toContainText('Two leaders')

  for (let copy = 0; copy < 300; copy++) writeFileSync(join(handIns, `copy-${copy}.ts`), leLann)
  await button('Grade').click()
  await expect(page.getByText(/^([4-9]|\d{2,}) of 303 files/)).toBeVisible({ timeout: 60_000 })
  await button('Cancel').click()
  await expect(page.getByRole('status').filter({ hasText: 'Cancelled' })).toBeVisible()
  await expect(page.getByRole('img', { name: 'correct' }).first()).toBeVisible()
  const csv = await app.exported(() => page.getByRole('button', { name: /as CSV/ }).click())
  expect(csv.text.trim().split('\n')).toHaveLength(304)
  expect(csv.text).toContain('hand-ins/right.ts,,not graded,not graded')
  await app.go('/history')
  await expect(page.getByRole('list', { name: 'Runs' })).toContainText(/ · \d+ were not graded/)
})

test.describe('in a small French window', () => {
  test.use({ locale: 'fr-FR', viewport: { width: 1024, height: 640 } })

  test('Moodle’s students have their names and their verdicts, whole', async ({ app, folder }) => {
    const { page } = app
    const download = join(folder, 'INF431-TP 2 Élection dans un anneau-88211.zip')
    const students = {
      'Anaïs Lefèvre': ['tp.zip', zip({ 'tp-election/src/chang-roberts.ts': correct }), 'Correct'],
      'Bob Roux': ['Ring.java', '', 'Rien à noter'],
      'Cléo Da Silva': ['ring.ts', endless, 'Ne termine pas'],
      'Dan Nguyen': ['tp.rar', '', 'Archive illisible'],
      'Éva Martin': ['itai-rodeh.js', twoLeaders, 'Deux élus'],
      'Jean-Baptiste Rousseau': ['ring.ts', `${'\n'.repeat(99)}(,`, 'Erreur, ligne 100'],
    } as const
    const entries = Object.entries(students)
    writeFileSync(
      download,
      zip(Object.fromEntries(entries.map(([name, [file, content]], id) => [`${moodle(name, id)}/${file}`, content]))),
    )
    await app.go('/election/grading')
    await app.choose(download, () => page.getByRole('button', { name: 'Ajouter fichiers ou ZIP' }).click())
    await page.getByLabel('Plus grand anneau').fill('3')
    await page.getByRole('button', { name: 'Noter', exact: true }).last().click()
    await expect(page.getByText('6 sur 6 fichiers')).toBeVisible({ timeout: 60_000 })

    for (const [name, [, , verdict]] of entries) {
      const cell = page.getByRole('row', { name }).getByRole('cell', { name: verdict, exact: true })
      await cell.evaluate((element) => element.parentElement?.scrollIntoView({ block: 'center' }))
      await expect(cell).toBeInViewport({ ratio: 0.99 })
    }
    await app.expectLegible('grading')
    await page.getByRole('button', { name: 'Cléo Da Silva' }).click()
    await expect(page.getByText('Aucune exécution ne se termine')).toBeVisible()

    await app.go('/history')
    await page.getByText('1 fichier sur 6 est correct').first().click()
    const verdict = page.getByRole('cell', { name: 'sûreté violée' }).first()
    await verdict.scrollIntoViewIfNeeded()
    await app.expectLegible('grading in History')
  })
})

test.describe('a grading stored by version 0.1', () => {
  test.use({ golden: true, viewport: { width: 1366, height: 768 } })

  test('reopens with its rows', async ({ app }) => {
    const { page } = app
    await app.go('/history')
    await page.getByRole('searchbox').fill('Notation')
    await page.getByText('4 fichiers sur 7').first().click()
    await page.getByRole('button', { name: 'Rouvrir' }).click()
    await expect(
      page.getByRole('row', { name: '4-itai-rodeh.ts' }).getByRole('button', { name: 'Deux élus' }),
    ).toBeVisible()
    await app.expectLegible('stored grading')
  })
})
