import { contextBridge, ipcRenderer } from 'electron'
import { type Channel, ipcChannelName } from '#shared/contract.ts'

const channel: Channel = {
  send: (message) => ipcRenderer.send(ipcChannelName, message),
  // The event stays on this side: it would hand the page `ipcRenderer` itself.
  subscribe: (listener) => void ipcRenderer.on(ipcChannelName, (_event, message: string) => listener(message)),
}

contextBridge.exposeInMainWorld('ringside', channel)
