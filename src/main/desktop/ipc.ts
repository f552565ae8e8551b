import { type BrowserWindow, ipcMain } from 'electron'
import type { Host } from '#main/host/host.ts'
import { type Command, ipcChannelName } from '#shared/contract.ts'
import { isAppUrl } from './protocol.ts'

export type SendCommand = (command: Command) => void

/** Carries the contract between the host and the window's own page, and no other frame. */
export function connectWindow(window: BrowserWindow, host: Host): SendCommand {
  const contents = window.webContents
  // The page speaks first. Until then it would not hear a command, such as the file that was double-clicked.
  const listening = Promise.withResolvers<void>()

  const connection = host.connect({
    send(message) {
      if (!contents.isDestroyed()) contents.send(ipcChannelName, message)
    },
    subscribe(listener) {
      ipcMain.on(ipcChannelName, ({ sender, senderFrame }, message: unknown) => {
        const isOwnPage = sender === contents && senderFrame?.parent === null && isAppUrl(senderFrame.url)
        if (!isOwnPage || typeof message !== 'string') return
        listening.resolve()
        listener(message)
      })
    },
  })
  window.on('closed', connection.close)
  return (command) => void listening.promise.then(() => connection.command(command))
}
