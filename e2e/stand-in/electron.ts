// A stand-in for Electron's main-process modules, whose window is a Chromium page. Each member is typed against Electron's
// own declarations, and refuses what Electron refuses. It proves our wiring, not Electron's behaviour.
export { app } from './app.ts'
export { BrowserWindow, ipcMain } from './browser-window.ts'
export { dialog, Menu, nativeTheme, powerSaveBlocker, screen, shell } from './native.ts'
export { protocol, session } from './session.ts'
