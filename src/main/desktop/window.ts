import { join } from 'node:path'
import { BrowserWindow, nativeTheme, type Rectangle, screen } from 'electron'
import * as z from 'zod'
import type { SettingsStore } from '#main/host/settings-store.ts'
import { VersionedFile } from '#main/storage/versioned-file.ts'
import { appUrl } from './protocol.ts'

const crashLoopMilliseconds = 10_000

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().default(false),
})

/** The remembered place, brought back onto a screen: the projector it was on may be gone. */
function fitOnScreen(remembered: Rectangle | undefined): Rectangle {
  const area = (remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()).workArea
  const width = Math.min(remembered?.width ?? 1440, area.width)
  const height = Math.min(remembered?.height ?? 900, area.height)
  const place = (wanted: number | undefined, start: number, room: number): number =>
    Math.round(wanted === undefined ? start + room / 2 : Math.min(Math.max(wanted, start), start + room))
  return {
    x: place(remembered?.x, area.x, area.width - width),
    y: place(remembered?.y, area.y, area.height - height),
    width,
    height,
  }
}

export function createWindow(dataFolder: string, { preload, icon }: { preload: string; icon: string }): BrowserWindow {
  const place = new VersionedFile(join(dataFolder, 'window.json'), 1, placeSchema)
  const window = new BrowserWindow({
    ...fitOnScreen(place.value.bounds),
    minWidth: 800,
    minHeight: 560,
    title: 'Ringside',
    icon,
    // The page's own background, so that the window can show at once without a flash.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0f131d' : '#f4f6fa',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (place.value.maximized) window.maximize()
  window.on('close', () => {
    try {
      place.write({
        bounds: window.getNormalBounds(),
        maximized: window.isMaximized(),
      })
    } catch (error) {
      // A full disk must not keep the window from closing.
      console.error(error)
    }
  })
  return window
}

export function loadApp(window: BrowserWindow): void {
  // Jobs live in main, so a page that died loses nothing by loading again. One that dies as it loads is left to the menu.
  let diedAt = -Infinity
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && performance.now() - diedAt > crashLoopMilliseconds) window.webContents.reload()
    diedAt = performance.now()
  })
  window.loadURL(appUrl).catch(console.error)
}

/** Gives the title bar, menus and dialogs the page's theme. */
export function followTheme(settings: SettingsStore): void {
  nativeTheme.themeSource = settings.current.theme
  settings.on('changed', ({ theme }) => (nativeTheme.themeSource = theme))
}
