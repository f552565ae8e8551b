import type * as Electron from 'electron'
import { requireReady } from './app.ts'
import { obey, tell } from './driver.ts'

const standardSchemes = new Set<string>()
export const handlers = new Map<string, (request: Request) => Response | Promise<Response>>()

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    requireReady('protocol.registerSchemesAsPrivileged', false)
    for (const { scheme, privileges } of schemes)
      if (privileges?.standard && privileges.secure) standardSchemes.add(scheme)
  },
  handle(scheme, handler) {
    requireReady('protocol.handle')
    if (!standardSchemes.has(scheme))
      throw new Error(`${scheme}:// is not standard and secure, so modules would not load from it`)
    handlers.set(scheme, handler)
  },
} satisfies Partial<Electron.Protocol>

const defaultSession = {
  setPermissionRequestHandler(handler) {
    obey<'media'>('ask-permission', (permission) =>
      handler?.(undefined as never, permission, (granted) => tell('permission', granted), undefined as never),
    )
  },
  setPermissionCheckHandler: () => undefined,
  setSpellCheckerLanguages: () => undefined,
  async resolveProxy(url) {
    tell('resolve-proxy', url)
    return process.env.STAND_IN_PROXY ?? 'DIRECT'
  },
} satisfies Partial<Electron.Session>

export const session = {
  get defaultSession() {
    requireReady('session')
    return defaultSession
  },
}
