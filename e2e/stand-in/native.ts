import type * as Electron from 'electron'
import { requireReady } from './app.ts'
import { obey, tell } from './driver.ts'

const display = (): Electron.Display => {
  requireReady('screen')
  return { workArea: { x: 0, y: 0, width: 1600, height: 1000 } } as Electron.Display
}
export const screen = { getPrimaryDisplay: display, getDisplayMatching: display } satisfies Partial<Electron.Screen>

export const nativeTheme = { themeSource: 'system', shouldUseDarkColors: false } satisfies Partial<Electron.NativeTheme>

export const shell = { showItemInFolder: (path) => tell('reveal', path) } satisfies Partial<Electron.Shell>

let blockers = 0
export const powerSaveBlocker = {
  start(type) {
    tell('awake', type)
    // Electron's ids count from 0.
    return blockers++
  },
  stop(id) {
    tell('may-sleep', id)
    return true
  },
} satisfies Partial<Electron.PowerSaveBlocker>

/** One for each dialog to come. Without one, the dialog is cancelled. */
const answers: string[] = []
obey<string>('answer-dialog', (path) => answers.push(path))

export const dialog = {
  showErrorBox(_title, content) {
    // Any earlier, Linux would show nothing.
    requireReady('dialog.showErrorBox')
    tell('error-box', content)
  },
  async showMessageBox(
    _window: Electron.BaseWindow | Electron.MessageBoxOptions,
    options?: Electron.MessageBoxOptions,
  ) {
    const pressed = options?.buttons?.indexOf(answers.shift() ?? '') ?? -1
    tell('message-box', options)
    return { response: pressed < 0 ? (options?.cancelId ?? 0) : pressed, checkboxChecked: false }
  },
  async showOpenDialog(
    _window: Electron.BaseWindow | Electron.OpenDialogOptions,
    options?: Electron.OpenDialogOptions,
  ) {
    tell('dialog', options)
    const answer = answers.shift()
    return { canceled: !answer, filePaths: answer ? [answer] : [] }
  },
  async showSaveDialog(
    _window: Electron.BaseWindow | Electron.SaveDialogOptions,
    options?: Electron.SaveDialogOptions,
  ) {
    tell('dialog', options)
    const answer = answers.shift() ?? ''
    return { canceled: !answer, filePath: answer }
  },
} satisfies Partial<Electron.Dialog>

type Item = Electron.MenuItemConstructorOptions
let items: Item[] = []
const flatten = (template: Item[]): Item[] =>
  template.flatMap((item) => [item, ...flatten((item.submenu as Item[] | undefined) ?? [])])
obey<string>('click-menu', (id) => items.find((item) => item.id === id)?.click?.(undefined as never, undefined, {}))

export const Menu = {
  buildFromTemplate(template) {
    items = flatten(template as Item[])
    if (!items.every(({ label, role, type }) => label || role || type === 'separator'))
      throw new TypeError('Invalid template for MenuItem')
    tell(
      'roles',
      items.flatMap(({ role }) => role ?? []),
    )
    return { items: template } as Electron.Menu
  },
  setApplicationMenu(menu) {
    requireReady('Menu.setApplicationMenu')
    tell(
      'menu',
      menu?.items.map(({ label }) => label),
    )
  },
} satisfies Partial<typeof Electron.Menu>
