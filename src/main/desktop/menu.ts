import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { SettingsStore } from '#main/host/settings-store.ts'
import type { Command } from '#shared/contract.ts'
import type { Settings } from '#shared/preferences.ts'
import type { SendCommand } from './ipc.ts'
import { type LabelName, type Labels, labelsFor } from './labels.ts'

type Role = LabelName & Item['role']

const roleItems = (labels: Labels, roles: Role[]): Item[] => roles.map((role) => ({ role, label: labels(role) }))

/** The roles' own keys miss = without Shift, the keypad, and the minus of an AZERTY keyboard, which is its 6. */
const otherZoomKeys = Object.entries({ '=': 'zoomIn', numadd: 'zoomIn', numsub: 'zoomOut', 6: 'zoomOut' } as const).map(
  ([key, role]): Item => ({ role, accelerator: `CmdOrCtrl+${key}`, visible: false }),
)

function template(labels: Labels, send: SendCommand): Item[] {
  const separator: Item = { type: 'separator' }
  const roles = (...names: Role[]): Item[] => roleItems(labels, names)
  const item = (id: LabelName, accelerator: string, command: Command): Item => ({
    id,
    label: labels(id),
    accelerator,
    click: () => send(command),
  })
  const go = (section: LabelName, key: string): Item =>
    item(section, `CmdOrCtrl+${key}`, { name: 'go', route: `/${section}` })
  const isMac = process.platform === 'darwin'
  return [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: labels('file'),
      submenu: [
        item('open', 'CmdOrCtrl+O', { name: 'open' }),
        item('save', 'CmdOrCtrl+S', { name: 'save' }),
        separator,
        go('settings', ','),
        separator,
        // On macOS, Quit is in the app's own menu, and the window's menu has no Close.
        ...roles(isMac ? 'close' : 'quit'),
      ],
    },
    {
      label: labels('edit'),
      submenu: [...roles('undo', 'redo'), separator, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: labels('view'),
      submenu: [
        go('election', '1'),
        go('crawler', '2'),
        go('history', '3'),
        separator,
        item('present', 'CmdOrCtrl+Shift+P', { name: 'present' }),
        ...roles('togglefullscreen'),
        separator,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'reload'),
        ...otherZoomKeys,
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
  ]
}

export function setUpMenus(window: BrowserWindow, settings: SettingsStore, send: SendCommand): void {
  // A page may fill the screen only after a gesture, and Chromium does not count a click in a menu as one.
  const sendAsGesture: SendCommand = (command) =>
    void window.webContents.executeJavaScript('0', true).then(() => send(command), console.error)

  const build = (chosen: Settings): void =>
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(labelsFor(chosen), sendAsGesture)))
  build(settings.current)
  settings.on('changed', build)

  // Electron has no context menu of its own, and a list of links is often pasted with the mouse.
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const roles: Role[] = isEditable ? ['cut', 'copy', 'paste', 'selectAll'] : ['copy']
    if (isEditable || selectionText)
      Menu.buildFromTemplate(roleItems(labelsFor(settings.current), roles)).popup({ window })
  })
}
