import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, session } from 'electron'
import { findDataFolder } from './api/data-folder.ts'
import { Host } from './api/host.ts'
import { dialogCalls } from './desktop/dialogs.ts'
import { connectWindow } from './desktop/ipc.ts'
import { quitWhenDone } from './desktop/lifecycle.ts'
import { setUpMenus } from './desktop/menu.ts'
import { watchOpenedFiles } from './desktop/opened-files.ts'
import { registerAppScheme, serveApp } from './desktop/protocol.ts'
import { lockDown } from './desktop/security.ts'
import { followTheme } from './desktop/theme.ts'
import { createWindow, loadApp } from './desktop/window.ts'

// A peak test on the testbed holds both ends of each connection.
const wantedDescriptors = 16_384

const beside = (path: string): string => join(import.meta.dirname, path)

function start(dataFolder: string): void {
  process.setFdLimit?.(wantedDescriptors)
  registerAppScheme()
  const openedFiles = watchOpenedFiles()

  // Not a top-level await: in an ES module, that would wait for ever.
  void app.whenReady().then(() => {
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
    quitWhenDone(host)
    loadApp(window)
  })
}

const dataFolder = findDataFolder()
// Set first, because the lock belongs to this folder.
mkdirSync(dataFolder, { recursive: true })
app.setPath('userData', dataFolder)
if (app.requestSingleInstanceLock()) start(dataFolder)
else app.quit()
