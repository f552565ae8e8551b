import { nativeTheme } from 'electron'
import type { SettingsStore } from '#main/host/settings/settings-store.ts'

/** Gives the title bar, menus and dialogs the page's theme. */
export function followTheme(settings: SettingsStore): void {
  nativeTheme.themeSource = settings.current.theme
  settings.on('changed', ({ theme }) => (nativeTheme.themeSource = theme))
}
