import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { _electron, type BrowserContextOptions, expect, type Page, test as base } from '@playwright/test'
import { copyGoldenData } from '#test-support/golden.ts'
import { findElectron } from '../../scripts/electron-binary.ts'
import { findIllegibleTexts, noteCanvasTexts } from './legibility.ts'
import { projectFolder, startServing } from './serve.ts'

export { expect }

/** What differs between the browser and Electron. */
interface Shell {
  page: Page
  /** Does `action`, which opens a file or folder dialog, and answers it with `path`. */
  choose(path: string, action: () => Promise<unknown>): Promise<void>
  /** Does `action`, which exports a file, and gives that file. */
  exported(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer; text: string }>
  stop(): Promise<void>
}

const asFile = (name: string, path: string) => ({
  name,
  bytes: readFileSync(path),
  text: readFileSync(path, 'utf8'),
})

async function inBrowser(page: Page, dataFolder: string): Promise<Shell> {
  const server = await startServing(dataFolder)
  await page.goto(server.url)
  return {
    page,
    stop: server.stop,
    async choose(path, action) {
      await action()
      const field = page.getByRole('dialog').getByRole('textbox', { name: /Name or path|Nom ou chemin/ })
      await field.fill(path)
      await field.press('Enter')
    },
    async exported(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()])
      return asFile(download.suggestedFilename(), await download.path())
    },
  }
}

type Look = Pick<BrowserContextOptions, 'locale' | 'viewport' | 'colorScheme'>

async function inElectron(dataFolder: string, { locale, viewport, colorScheme }: Look): Promise<Shell> {
  const env = { ...process.env, RINGSIDE_DATA: dataFolder }
  const electron = await _electron.launch({
    executablePath: findElectron(),
    args: [projectFolder, `--lang=${locale}`],
    env,
    locale,
    colorScheme,
  })
  const page = await electron.firstWindow()
  // The window itself is no larger than the screen, which is small on a build machine.
  if (viewport) await page.setViewportSize(viewport)
  return {
    page,
    async stop() {
      // A job that is still running would have the app ask before it quits.
      await electron.evaluate(({ dialog }) => {
        dialog.showMessageBox = async () => ({ response: 1, checkboxChecked: false })
      })
      await electron.close()
    },
    async choose(path, action) {
      await electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({
          canceled: false,
          filePaths: [chosen],
        })
        dialog.showSaveDialog = async () => ({
          canceled: false,
          filePath: chosen,
        })
      }, path)
      await action()
    },
    async exported(action) {
      const folder = mkdtempSync(join(dataFolder, 'export-'))
      await electron.evaluate(({ dialog }, into) => {
        dialog.showSaveDialog = async (_window, options?) => ({
          canceled: false,
          filePath: `${into}/${options.defaultPath.split(/[/\\]/).pop()}`,
        })
      }, folder)
      await action()
      const written = () => readdirSync(folder).filter((name) => !name.endsWith('.part'))
      await expect.poll(written).toHaveLength(1)
      const [name] = written()
      return asFile(name, join(folder, name))
    },
  }
}

export interface App extends Shell {
  dataFolder: string
  /** Shows a screen, such as `/crawler/crawl`. */
  go(route: string): Promise<void>
  /** Drops a file on the window. */
  drop(name: string, text: string): Promise<void>
  /** Fails on any serious or critical finding of axe. */
  expectAccessible(): Promise<void>
  /** Fails on text that is cut or overlaps. With `PICTURES` set to a folder, leaves a screenshot of that name there. */
  expectLegible(name: string): Promise<void>
}

/** `app` is a fresh Ringside with an empty data folder. A page error or a breach of the content security policy fails the test. */
export const test = base.extend<{
  shell: 'browser' | 'electron'
  /** Starts with the data folder that the first release wrote, whose language is French. */
  golden: boolean
  folder: string
  app: App
}>({
  shell: ['browser', { option: true }],
  golden: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'ringside-e2e-'))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },
  app: async ({ shell: kind, golden, folder, browser, locale, viewport, colorScheme, contextOptions }, use) => {
    base.skip(kind === 'electron' && !findElectron(), 'The Electron binary is not installed')
    const dataFolder = join(folder, 'data')
    if (golden) copyGoldenData(dataFolder)
    const context =
      kind === 'browser'
        ? await browser.newContext({
            ...contextOptions,
            locale,
            viewport,
            colorScheme,
          })
        : undefined
    await context?.addInitScript(noteCanvasTexts)
    const faults: string[] = []
    const watch = (page: Page) =>
      page
        .on('pageerror', (error) => faults.push(String(error.stack)))
        .on(
          'console',
          (message) =>
            message.type() === 'error' &&
            !/Failed to load resource|WebSocket/.test(message.text()) &&
            faults.push(message.text()),
        )
    const shell = context
      ? await inBrowser(watch(await context.newPage()), dataFolder)
      : await inElectron(dataFolder, { locale, viewport, colorScheme })
    const page = context ? shell.page : watch(shell.page)
    await page.getByRole('main').waitFor()

    await use({
      ...shell,
      dataFolder,
      go: (route) => page.evaluate((hash) => void (location.hash = hash), route),
      drop: (name, text) =>
        page.evaluate(
          ([fileName, content]) => {
            const dataTransfer = new DataTransfer()
            dataTransfer.items.add(new File([content], fileName))
            document.body.dispatchEvent(
              new DragEvent('drop', {
                dataTransfer,
                bubbles: true,
                cancelable: true,
              }),
            )
          },
          [name, text],
        ),
      async expectLegible(name) {
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
        // Charts take a moment to fit their frames.
        await expect
          .configure({ soft: true })
          .poll(() => page.evaluate(findIllegibleTexts), { message: name, timeout: 3000 })
          .toEqual([])
        if (process.env.PICTURES)
          await page.screenshot({ path: join(process.env.PICTURES, `${name.replace(/\W+/g, '-')}.png`) })
      },
      async expectAccessible() {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
        expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([])
      },
    })
    await context?.close()
    await shell.stop()
    expect(faults).toEqual([])
  },
})
