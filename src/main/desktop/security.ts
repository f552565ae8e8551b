import { app, session } from 'electron'
import { appUrl } from './protocol.ts'

// Presentation mode, and copying a link or a command.
const granted = new Set(['fullscreen', 'clipboard-sanitized-write'])

/** The window shows our page and nothing else. */
export function lockDown(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(granted.has(permission)))
  defaultSession.setPermissionCheckHandler((_contents, permission) => granted.has(permission))
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([])

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-navigate', (event) => {
      // A reload is a navigation too.
      if (event.url.split('#')[0] !== appUrl) event.preventDefault()
    })
  })
}
