import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Electron's `userData` folder, worked out without it, so that the desktop app and `ringside serve` share one history. */
export function findDataFolder(): string {
  const { RINGSIDE_DATA, APPDATA, XDG_CONFIG_HOME } = process.env
  if (RINGSIDE_DATA) return resolve(RINGSIDE_DATA)
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Ringside')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Ringside')
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Ringside')
}
