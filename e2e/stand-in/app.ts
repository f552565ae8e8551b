import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type * as Electron from 'electron'
import { cancellable, obey, tell } from './driver.ts'

let isReady = false

export function requireReady(what: string, wanted = true): void {
  if (isReady !== wanted) throw new Error(`${what} must be used ${wanted ? 'after' : 'before'} the app is ready`)
}

/** One for each window. It gives false where the window refuses to close, which calls a quit off. */
export const closers: (() => boolean)[] = []

const events = new EventEmitter()
// Electron is not ready until the entry module has been evaluated, so a top-level await of `whenReady` hangs here too.
const ready = new Promise<void>((resolve) =>
  setImmediate(() => import(pathToFileURL(process.argv[1]).href).then(() => resolve())),
).then(() => {
  const { STAND_IN_OPEN_FILE } = process.env
  if (STAND_IN_OPEN_FILE) events.emit('open-file', cancellable(), STAND_IN_OPEN_FILE)
  isReady = true
})

export const app = Object.assign(events, {
  whenReady: () => ready,
  requestSingleInstanceLock: () => !process.env.STAND_IN_SECOND_INSTANCE,
  setPath(name, path) {
    if (!existsSync(path)) throw new Error(`setPath needs an existing folder for ${name}`)
  },
  getLocale() {
    requireReady('app.getLocale')
    return process.env.STAND_IN_LOCALE ?? 'en-GB'
  },
  getPreferredSystemLanguages: () => [],
  quit() {
    if (!closers.every((close) => close())) return
    const event = cancellable()
    events.emit('will-quit', event)
    if (!event.defaultPrevented) process.exit()
  },
  exit: (status) => process.exit(status),
} satisfies Partial<Electron.App>)

if (process.env.STAND_IN_PLATFORM) Object.defineProperty(process, 'platform', { value: process.env.STAND_IN_PLATFORM })
obey('quit', app.quit)
process.setFdLimit = (limit) => tell('fd-limit', limit)
obey<string[]>('second-instance', (argv) => events.emit('second-instance', cancellable(), argv, process.cwd()))
