import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app, type BrowserWindow } from 'electron'
import type { SendCommand } from './ipc.ts'

/** Chromium adds switches and may reorder them, and some Linux file managers give URLs. */
function filesAmong(argv: string[], workingFolder: string): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-') && argument.toLowerCase().endsWith('.ringside'))
    .map((argument) => (argument.startsWith('file:///') ? fileURLToPath(argument) : resolve(workingFolder, argument)))
}

/** Call before the app is ready: that is when macOS tells of the file that launched it. */
export function watchOpenedFiles(): {
  deliverTo(window: BrowserWindow, send: SendCommand): void
} {
  const target = Promise.withResolvers<{
    window: BrowserWindow
    send: SendCommand
  }>()

  async function open(paths: string[]): Promise<void> {
    const { window, send } = await target.promise
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.focus()
    for (const path of paths) send({ name: 'open-path', path })
  }

  app.on('open-file', (event, path) => {
    event.preventDefault()
    void open([path])
  })
  app.on('second-instance', (_event, argv, workingFolder) => void open(filesAmong(argv, workingFolder)))
  void open(filesAmong(process.argv, process.cwd()))
  return { deliverTo: (window, send) => target.resolve({ window, send }) }
}
