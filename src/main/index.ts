import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, session } from 'electron'
import { dialogCalls } from './desktop/dialogs.ts'
import { connectWindow } from './desktop/ipc.ts'
import { askBeforeStoppingJobs, quitWhenDone, stayAwakeDuringJobs } from './desktop/lifecycle.ts'
import { setUpMenus } from './desktop/menu.ts'
import { watchOpenedFiles } from './desktop/opened-files.ts'
import { registerAppScheme, serveApp } from './desktop/protocol.ts'
import { lockDown } from './desktop/security.ts'
import { createWindow, followTheme, loadApp } from './desktop/window.ts'
import { Host } from './host/host.ts'
import { findDataFolder } from './storage/data-folder.ts'

// A peak test on the testbed holds both ends of each connection.
const wantedDescriptors = 16_384

const beside = (path: string): string => join(import.meta.dirname, path)

async function start(): Promise<void> {
  const dataFolder = findDataFolder()
  const chromiumFolder = join(dataFolder, 'chromium')
  mkdirSync(chromiumFolder, { recursive: true })
  // Set first, because the lock belongs to this folder.
  app.setPath('userData', dataFolder)
  app.setPath('sessionData', chromiumFolder)
  if (!app.requestSingleInstanceLock()) return app.quit()

  process.setFdLimit?.(wantedDescriptors)
  registerAppScheme()
  const openedFiles = watchOpenedFiles()

  await app.whenReady()
  const host = new Host({
    dataFolder,
    threadPath: beside('thread.js'),
    rendererFolder: beside('../renderer'),
    systemProxy: (url) => session.defaultSession.resolveProxy(url),
    calls: dialogCalls,
  })
  lockDown()
  serveApp(host)
  followTheme(host.settings)
  const window = createWindow(dataFolder, {
    preload: beside('../preload/index.cjs'),
    icon: beside('../../resources/icon.png'),
  })
  const send = connectWindow(window, host)
  setUpMenus(window, host.settings, send)
  openedFiles.deliverTo(window, send)
  stayAwakeDuringJobs(host)
  askBeforeStoppingJobs(window, host)
  quitWhenDone(host)
  loadApp(window)
}

/** Electron would otherwise live on without a window, and its lock would turn away every later launch. */
async function giveUp(error: Error): Promise<void> {
  console.error(error)
  await app.whenReady()
  dialog.showErrorBox('Ringside', error.message)
  app.exit(1)
}

// Not a top-level await: the app is not ready until this module has been evaluated.
start().catch(giveUp)
