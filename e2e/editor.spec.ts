import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app.ts'
import { projectFolder, startServing } from './support/serve.ts'

const changRoberts = readFileSync(join(projectFolder, 'src/algorithms/chang-roberts/algorithm.ts'), 'utf8')

function editorOf(page: Page) {
  const code = page.getByRole('textbox', { name: 'Algorithm’s code' })
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  return {
    code,
    button,
    panel: page.getByRole('tabpanel'),
    async typeAfter(line: string, text: string) {
      await code.locator('.cm-line', { hasText: line }).first().click()
      await page.keyboard.press('End')
      await page.keyboard.type(`\n${text}`)
    },
    async startFrom(group: string, name: string) {
      await button('New').click()
      await page.getByRole('group', { name: group }).getByRole('button', { name }).click()
    },
  }
}

test('a student completes a skeleton, with the verdict following, then watches and measures it', async ({ app }) => {
  const { page } = app
  const { code, button, panel, typeAfter, startFrom } = editorOf(page)
  await app.go('/election/editor')
  await expect(panel).toContainText('Safety and liveness hold')
  await expect(panel.getByRole('row', { name: /n = [2-5] holds holds/ })).toHaveCount(4)

  await startFrom('Skeleton to complete', 'Chang–Roberts')
  await expect(panel).toContainText('Liveness is violated')
  await app.expectAccessible()

  await typeAfter('TODO 1', 'node.se')
  await expect(page.getByRole('option', { name: /^send/ })).toBeVisible()
  await expect(page.getByText('Sends a message to the right.')).toBeVisible()
  // CodeMirror ignores a key that comes right after its list opens.
  await page.getByRole('option', { name: /^send/ }).click()
  await page.keyboard.type('{ id: node.id }')
  await expect(code).toContainText('node.send({ id: node.id })')

  await typeAfter('TODO 5', 'while (true) {}')
  await expect(panel.getByRole('alert')).toContainText('ran for too long')
  await page.keyboard.press('Shift+Home')
  await page.keyboard.type('relay(message)')
  await expect(panel.getByRole('alert')).toContainText(/my-chang-roberts.ts:\d+: .*relay/)
  await expect(code.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText('relay(message)')

  await button(/Go to line \d+/).click()
  await page.keyboard.press('Shift+End')
  await page.keyboard.type(
    'if (message.id === node.id) node.elect(); else if (!node.initiator || message.id < node.id) node.send(message)',
  )
  await expect(panel).toContainText('Safety and liveness hold')
  await expect(code.locator('.cm-lintRange-error')).toHaveCount(0)

  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  await expect(code).not.toBeFocused()

  await button('Watch').click()
  await expect(page.getByRole('application', { name: /my-chang-roberts.ts/ })).toBeVisible()
  await app.go('/election/editor')
  await button('Measure').click()
  await expect(page.getByRole('cell', { name: 'my-chang-roberts.ts' }).first()).toBeVisible()
})

test('the full search proves, refutes, meets its budget and is cancelled', async ({ app }) => {
  const { page } = app
  const { button } = editorOf(page)
  const outcome = page.getByRole('region', { name: 'Outcome of the search' })
  const select = (name: string, label: string) => page.getByRole('combobox', { name }).selectOption({ label })
  const fill = (name: string, text: string) => page.getByLabel(name, { exact: true }).fill(text)
  await app.go('/election/editor')
  await expect(button('chang-roberts.ts')).toBeVisible()
  await button('Verify').click()
  await expect(outcome.getByRole('definition')).toHaveText(['holds', 'holds'])
  await expect(outcome).toContainText('4 processes, FIFO channels, every delivery order')

  await select('Algorithm', 'Le Lann')
  await page.getByRole('switch', { name: 'FIFO channels' }).uncheck()
  await select('Ids', 'Typed')
  await fill('Ids, in ring order', '2 2')
  await expect(page.getByRole('alert')).toContainText('2')
  await fill('Ids, in ring order', '1; 2')
  await button('Verify').click()
  await expect(outcome).toContainText('Two leaders at step')
  await app.expectAccessible()
  const saved = await app.exported(() => button('Save the scenario').click())
  expect(saved.name).toBe('le-lann-two-leaders.ringside')
  expect(JSON.parse(saved.text)).toMatchObject({ algorithm: 'le-lann', ids: [1, 2], fifo: false })

  await page.reload()
  await expect(page.getByLabel('Ids, in ring order')).toHaveValue('1; 2')
  await button('Open in the player').click()
  await expect(page.getByRole('application', { name: /Le Lann/ })).toBeVisible()

  await app.go('/election/editor')
  await select('Algorithm', 'Chang–Roberts')
  await select('Ids', 'Every order')
  await fill('Size', '14')
  await button('Verify').click()
  await expect(page.getByText(/states · .*B ·/)).toBeVisible()
  await button('Cancel').click()
  await expect(outcome).toContainText('The search was cancelled.')
  await page.getByText('Tags and budgets').click()
  await fill('Time budget', '0.2')
  await button('Verify').click()
  await expect(outcome).toContainText('its time budget of 0.2 s')
  await expect(outcome.getByRole('definition')).toHaveText(['unknown', 'unknown'])

  await app.go('/history')
  await expect(page.getByText('Verification of Le Lann, n = 2').first()).toBeVisible()
})

test('a file runs only when asked, follows other editors, and loses nothing', async ({ app, folder }) => {
  const { page } = app
  const { code, button, panel, typeAfter } = editorOf(page)
  const path = join(folder, 'mine.ts')
  const onDisk = (file = path) => (existsSync(file) ? readFileSync(file, 'utf8') : '')
  const changeOutside = (comment: string) => writeFileSync(path, `// ${comment}\n${changRoberts}`)
  changeOutside('first')
  await app.choose(path, () => button('Open…').click())
  await expect(panel).toContainText('has not been run')

  changeOutside('second')
  await expect(code).toContainText('// second')
  await typeAfter('// second', '// typed')
  await button('Save').click()
  await expect.poll(onDisk).toContain('// second\n// typed\n')
  await expect(panel).toContainText('has not been run')
  await button('Run and check this file').click()
  await expect(panel).toContainText('Safety and liveness hold')

  await typeAfter('// typed', '// mine')
  changeOutside('third')
  await button('Save').click()
  await expect(page.getByRole('alert')).toContainText('Another program has changed mine.ts')
  expect(onDisk()).toContain('// third')
  await app.expectAccessible()
  await button('Keep both').click()
  await expect(button('mine-2.ts unsaved')).toHaveAttribute('aria-current', 'true')
  await expect(code).toContainText('// mine')

  await button('Close mine-2.ts').click()
  await app.choose(join(folder, 'copy'), () =>
    page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click(),
  )
  await expect.poll(() => onDisk(join(folder, 'copy.ts'))).toContain('// mine')
  await expect(code).toContainText('// third')

  await typeAfter('// third', '// again')
  changeOutside('fourth')
  await button('Load the file').click()
  await expect(code).toContainText('// fourth')
  await code.press('ControlOrMeta+z')
  await expect(code).toContainText('// again')
  changeOutside('fifth')
  await button('Save mine over it').click()
  await expect.poll(onDisk).toContain('// again')

  rmSync(path)
  await expect(page.getByRole('alert')).toContainText('no longer exists')
  await button('Close mine.ts').click()
  await button('Don’t save').click()
  await app.drop('dropped.js', 'export default {')
  await button('Run and check this file').click()
  await expect(panel.getByRole('alert')).toContainText('dropped.js:1: syntax error')
})

test('unsaved work survives SIGKILL', async ({ browser, folder, shell }) => {
  test.skip(shell === 'electron', 'It starts and kills its own server')
  const drafts = join(folder, 'drafts')
  async function launch(route: string, use: (page: Page) => Promise<void>) {
    const server = await startServing(folder)
    const page = await browser.newPage({ locale: 'en-GB' })
    try {
      await page.goto(`${server.url}#${route}`)
      await use(page)
    } finally {
      await server.stop('SIGKILL')
      await page.close()
    }
  }
  const stored = () =>
    readdirSync(drafts)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(join(drafts, name), 'utf8'))

  await launch('/election/editor', async (page) => {
    const { startFrom, typeAfter, button } = editorOf(page)
    await expect(button('chang-roberts.ts')).toBeVisible()
    await startFrom('Skeleton to complete', 'Peterson')
    await typeAfter('TODO 1', '// an evening’s work')
    await expect(() => expect(stored().join()).toContain('an evening’s work')).toPass()
  })
  await launch('/election/player', async (page) => {
    await expect(page.getByRole('option', { name: 'my-peterson.ts' }).first()).toBeAttached()
    await page.getByRole('link', { name: 'Editor' }).click()
    await expect(editorOf(page).code).toContainText('// an evening’s work')
    await expect(page.getByRole('list', { name: 'Open files' }).getByRole('listitem')).toHaveCount(2)
  })
})
