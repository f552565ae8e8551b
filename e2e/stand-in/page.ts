import { readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { handlers } from './session.ts'

export interface StandInPage {
  load(url: string): Promise<void>
  deliver(channel: string, args: unknown[]): void
}

// Chromium knows no custom scheme, so app://ringside/ is shown as https://ringside.app.invalid/, and answered here.
const toShown = (url: string): string => url.replace(/^(\w+):\/\/([^/]+)/, 'https://$2.$1.invalid')
const toReal = (url: string): string => url.replace(/^https:\/\/([^/]+)\.(\w+)\.invalid/, '$2://$1')

/** Runs the preload as a sandboxed one runs: as CommonJS, with only `electron` to require, and a bridge that clones. */
const preloadRunner = (source: string): string => `{
  const listeners = []
  const post = globalThis.standInPost
  globalThis.standInDeliver = (channel, args) => listeners.forEach(([name, listener]) => name === channel && listener({}, ...args))
  const crossing = (value) => (typeof value === 'function' ? (...args) => crossing(value(...args.map(crossing))) : structuredClone(value))
  const electron = {
    ipcRenderer: { send: (channel, ...args) => void post(channel, structuredClone(args)), on: (...pair) => void listeners.push(pair) },
    contextBridge: {
      exposeInMainWorld: (name, api) => (globalThis[name] = Object.freeze(Object.fromEntries(Object.entries(api).map(([key, value]) => [key, crossing(value)])))),
    },
  }
  const load = (name) => {
    if (name !== 'electron') throw new Error('A sandboxed preload cannot require ' + name)
    return electron
  }
  ;(function (require, exports) {\n${source}\n})(load, {})
}`

/** Takes over the one page of the Chromium that the test started. */
export async function openPage(
  preloadPath: string,
  receive: (url: string, channel: string, args: unknown[]) => void,
): Promise<StandInPage> {
  const browser = await chromium.connectOverCDP(process.env.STAND_IN_CHROMIUM ?? '')
  const [page] = browser.contexts()[0].pages()
  await page.exposeBinding('standInPost', ({ frame }, channel: string, args: unknown[]) =>
    receive(toReal(frame.url()), channel, args),
  )
  await page.addInitScript(preloadRunner(readFileSync(preloadPath, 'utf8')))
  await page.route('**', async (route) => {
    const url = toReal(route.request().url())
    const response = await handlers.get(url.split(':')[0])?.(new Request(url))
    if (!response) return route.abort()
    await route.fulfill({
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: Buffer.from(await response.arrayBuffer()),
    })
  })
  return {
    load: async (url) => void (await page.goto(toShown(url))),
    // As in Electron, a message sent while the page reloads is dropped.
    deliver: (channel, args) =>
      void page.evaluate(`standInDeliver(...${JSON.stringify([channel, args])})`).catch(() => undefined),
  }
}
