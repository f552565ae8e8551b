// The built main and preload bundles, under a stand-in for Electron. This proves our wiring, not Electron's behaviour.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from './support/app.ts'
import { startServer } from './support/loopback.ts'
import { scenarioFile } from './support/player.ts'
import { forkMain, withStandIn } from './support/stand-in.ts'

const request = (m: string, ...a: unknown[]) => JSON.stringify({ t: 'q', i: `test-${m}`, m, a })

function savedScenario(folder: string, name: string, ids: number[]) {
  const path = join(folder, name)
  writeFileSync(path, scenarioFile({ algorithm: 'chang-roberts', ids }))
  return path
}

test('the window is locked down, remembered, and follows the settings', async ({ folder }) => {
  const place = { x: 2000, y: 40, width: 1100, height: 720 }
  await withStandIn(folder, {}, async ({ page, all, ask, order, exited }) => {
    expect(all('window')).toMatchObject([
      { webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false } },
    ])
    expect(all('fd-limit')[0]).toBeGreaterThan(2 * 3096)
    expect(await page.evaluate('Object.keys(ringside)')).toEqual(['send', 'subscribe'])
    expect(await ask('navigate', 'https://elsewhere.test/', 'navigation')).toBe('prevented')
    expect(await ask('navigate', 'app://ringside/media/key/picture.svg', 'navigation')).toBe('prevented')
    expect(await ask('open-window', 'https://elsewhere.test/', 'window-open')).toBe('deny')
    expect(await ask('ask-permission', 'media', 'permission')).toBe(false)
    expect(await ask('ask-permission', 'fullscreen', 'permission')).toBe(true)

    const reveal = (url: string, path: string) => ({ url, args: [request('call', 'desktop.reveal', { path })] })
    order('send-from', reveal('https://elsewhere.test/', 'foreign'))
    order('send-from', reveal('app://other/', 'foreign'))
    expect(await ask('send-from', reveal('app://ringside/', 'own'), 'reveal')).toBe('own')

    for (const reason of ['killed', 'crashed']) await ask('end-renderer', reason, 'renderer-ended')
    expect(all('reload')).toHaveLength(1)

    await ask('click-menu', 'settings', 'gesture')
    await page.getByRole('radio', { name: 'Français' }).check()
    await expect.poll(() => all('menu').at(-1)).toEqual(expect.arrayContaining(['Fichier', 'Édition']))
    order('move-window', place)
    order('close-window')
    expect(await exited).toBe(0)
  })

  await withStandIn(folder, {}, async ({ page, all }) => {
    // The place was off this screen's right edge.
    expect(all('window')).toMatchObject([{ ...place, x: 500 }])
    await expect(page.getByRole('heading', { name: 'Élection', level: 1 })).toBeVisible()
  })
})

test('a second copy quits without a window or a history', async ({ folder }) => {
  const second = forkMain(folder, { env: { STAND_IN_SECOND_INSTANCE: '1' } })
  expect(await second.exited).toBe(0)
  expect(second.all('window')).toEqual([])
  expect(existsSync(join(folder, 'data/history.sqlite'))).toBe(false)
})

test('a launch that fails says why and ends', async ({ folder }) => {
  writeFileSync(join(folder, 'data'), 'A file, where the data folder should be')
  const { exited, all } = forkMain(folder, {})
  expect(await exited).toBe(1)
  expect(all('error-box')).toEqual([expect.stringContaining(join(folder, 'data'))])
})

test('scenarios open from the system and the menu, and save through a dialog', async ({ folder }) => {
  const args = [savedScenario(folder, 'launched.ringside', [30, 10, 20])]
  await withStandIn(folder, { args }, async ({ page, order, all }) => {
    const ids = page.getByRole('textbox', { name: /^Ids/ })
    await expect(ids).toHaveValue(/30\D+10\D+20/)

    const second = pathToFileURL(savedScenario(folder, 'deuxième essai.ringside', [7, 5, 6]))
    order('second-instance', ['ringside', '--switch', second.href])
    await expect(ids).toHaveValue(/7\D+5\D+6/)

    order('answer-dialog', savedScenario(folder, 'chosen.ringside', [4, 2]))
    order('click-menu', 'open')
    await expect(ids).toHaveValue(/^4\D+2$/)

    const saved = join(folder, 'saved.ringside')
    // Typed without an extension, the first name stands for a file that exists, so the dialog comes back.
    for (const name of ['launched', 'saved']) order('answer-dialog', join(folder, name))
    order('click-menu', 'save')
    await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toMatch(/"ids":\s*\[\s*4,\s*2\s*\]/)
    expect(all('dialog').at(-1)).toMatchObject({ defaultPath: args[0] })
    expect(readFileSync(args[0], 'utf8')).toContain('30')
  })

  const env = { STAND_IN_OPEN_FILE: savedScenario(folder, 'mac.ringside', [9, 8]) }
  await withStandIn(folder, { env }, ({ page }) =>
    expect(page.getByRole('textbox', { name: /^Ids/ })).toHaveValue(/^9\D+8$/),
  )
})

test('a crawl goes through the system’s proxy, and its picture shows from app://', async ({ folder }) => {
  const asked: string[] = []
  const proxy = await startServer(({ url }, response) => {
    asked.push(url!)
    if (url!.endsWith('/robots.txt')) response.writeHead(404).end()
    else response.end(readFileSync(join(import.meta.dirname, '../resources/icon.png')))
  })
  writeFileSync(join(folder, 'links.txt'), 'http://pictures.test/icon.png')

  const env = { STAND_IN_PROXY: `PROXY ${new URL(proxy.origin).host}` }
  await withStandIn(folder, { env }, async ({ page, order }) => {
    order('answer-dialog', join(folder, 'links.txt'))
    order('click-menu', 'open')
    await page.getByRole('button', { name: 'Start', exact: true }).click()
    await expect(page.locator('main img[src*="media/"]')).toHaveJSProperty('naturalWidth', 1024)
    expect(asked).toEqual(['http://pictures.test/robots.txt', 'http://pictures.test/icon.png'])
  }).finally(proxy.stop)
})

test('during a job the machine stays awake and closing asks first, on macOS too', async ({ folder }) => {
  await withStandIn(folder, { env: { STAND_IN_PLATFORM: 'darwin' } }, async ({ page, all, ask, order, exited }) => {
    expect(all('roles')[0]).toContain('close')
    await page.evaluate("location.hash = '/crawler/lab/monitor'")
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
    await press('Run')
    await expect.poll(() => all('awake')).toEqual(['prevent-app-suspension'])
    for (const how of ['close-window', 'quit'])
      expect(await ask(how, undefined, 'message-box')).toMatchObject({ message: 'A run is under way.' })
    await expect(page.getByRole('status').first()).toHaveText('Running…')

    await press('Cancel')
    await expect.poll(() => all('may-sleep')).toEqual([0])
    await press('Run')
    await expect.poll(() => all('awake')).toHaveLength(2)
    order('answer-dialog', 'Stop and quit')
    order('close-window')
    expect(await exited).toBe(0)
    expect(all('message-box')).toHaveLength(3)
  })
})
