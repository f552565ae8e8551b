import { EventEmitter } from 'node:events'
import type * as Electron from 'electron'
import { app, closers, requireReady } from './app.ts'
import { cancellable, obey, tell } from './driver.ts'
import { openPage, type StandInPage } from './page.ts'

export const ipcMain = new EventEmitter()
const windows: BrowserWindow[] = []

type Members<Whole, Names extends keyof Whole> = Pick<Whole, Names>

class WebContents
  extends EventEmitter
  implements
    Members<Electron.WebContents, 'send' | 'isDestroyed' | 'setWindowOpenHandler' | 'reload' | 'executeJavaScript'>
{
  page?: StandInPage
  destroyed = false

  send(channel: string, ...args: unknown[]): void {
    if (this.destroyed) throw new Error('Object has been destroyed')
    this.page?.deliver(channel, structuredClone(args))
  }

  isDestroyed(): boolean {
    return this.destroyed
  }

  setWindowOpenHandler(handler: (details: Electron.HandlerDetails) => Electron.WindowOpenHandlerResponse): void {
    obey<string>('open-window', (url) => tell('window-open', handler({ url } as Electron.HandlerDetails).action))
  }

  async executeJavaScript(_code: string, userGesture?: boolean): Promise<void> {
    if (userGesture) tell('gesture')
  }

  reload(): void {
    tell('reload')
  }
}

type WindowMembers =
  'loadURL' | 'maximize' | 'isMaximized' | 'isMinimized' | 'restore' | 'focus' | 'getNormalBounds' | 'isDestroyed'

export class BrowserWindow extends EventEmitter implements Members<Electron.BrowserWindow, WindowMembers> {
  readonly webContents = new WebContents()
  private readonly preload: string
  private bounds: Electron.Rectangle
  private maximized = false

  static getAllWindows(): BrowserWindow[] {
    return windows
  }

  constructor(options: Electron.BrowserWindowConstructorOptions) {
    super()
    requireReady('BrowserWindow')
    const { x = 0, y = 0, width = 800, height = 600, webPreferences } = options
    if (![x, y, width, height].every(Number.isInteger)) throw new TypeError('Bounds must be integers')
    this.bounds = { x, y, width, height }
    this.preload = webPreferences?.preload ?? ''
    windows.push(this)
    app.emit('web-contents-created', cancellable(), this.webContents)
    tell('window', options)

    obey<Electron.Rectangle>('move-window', (bounds) => (this.bounds = bounds))
    obey<string>('end-renderer', (reason) => {
      this.webContents.emit('render-process-gone', cancellable(), { reason })
      tell('renderer-ended')
    })
    obey('close-window', () => this.close() && app.emit('window-all-closed'))
    closers.push(() => this.isDestroyed() || this.close())
    obey<string>('navigate', (url) => {
      const event = Object.assign(cancellable(), { url })
      this.webContents.emit('will-navigate', event)
      tell('navigation', event.defaultPrevented ? 'prevented' : 'allowed')
    })
    obey<{ url: string; args: unknown[] }>('send-from', ({ url, args }) => this.receive(url, 'ringside', args))
  }

  async loadURL(url: string): Promise<void> {
    this.webContents.page = await openPage(this.preload, (from, channel, args) => this.receive(from, channel, args))
    await this.webContents.page.load(url)
    tell('loaded')
  }

  maximize = (): void => void (this.maximized = true)
  isMaximized = (): boolean => this.maximized
  isMinimized = (): boolean => false
  isDestroyed = (): boolean => this.webContents.destroyed
  restore = (): void => undefined
  focus = (): void => tell('focus')
  getNormalBounds = (): Electron.Rectangle => this.bounds

  private receive(url: string, channel: string, args: unknown[]): void {
    ipcMain.emit(channel, { sender: this.webContents, senderFrame: { url, parent: null } }, ...args)
  }

  private close(): boolean {
    const event = cancellable()
    this.emit('close', event)
    if (event.defaultPrevented) return false
    this.webContents.destroyed = true
    this.emit('closed')
    return true
  }
}
