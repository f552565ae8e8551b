import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findOnPath(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}

/** A Chromium that is already on the machine. Without one, Playwright uses its own download. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PROGRAMFILES = '', 'PROGRAMFILES(X86)': programFiles32 = '' } = process.env
  const installed = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(PROGRAMFILES, 'Google/Chrome/Application/chrome.exe'),
    join(programFiles32, 'Microsoft/Edge/Application/msedge.exe'),
  ]
  return (
    CHROMIUM_PATH ??
    findOnPath('google-chrome', 'chromium', 'chromium-browser') ??
    installed.find((path) => existsSync(path))
  )
}
