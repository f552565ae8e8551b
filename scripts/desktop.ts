import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { electronPackage, findElectron } from './electron-binary.ts'

const downloadSeconds = 300
/** An app that fails later than this did start, and its user should not get a browser for it. */
const startSeconds = 20

/** Runs a program to its end, and gives its most telling complaint if it failed. */
async function failureOf(program: string, args: string[], timeout?: number): Promise<string | undefined> {
  const { ELECTRON_RUN_AS_NODE: _inherited, ...env } = process.env
  const child = spawn(program, args, { env, timeout, stdio: ['ignore', 'inherit', 'pipe'] })
  let errors = ''
  child.stderr.on('data', (chunk) => (errors = (errors + chunk).slice(0, 20_000)))
  try {
    const [status, signal] = await once(child, 'close')
    if (status === 0) return undefined
    const lines = errors
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
    const telling = lines.find((line) => /FATAL/.test(line)) ?? lines.find((line) => /error/i.test(line)) ?? lines.at(0)
    return (
      telling?.replace(/^\[.*?\]\s*/, '').slice(0, 200) ??
      (child.killed ? 'it took too long' : `it ended with ${signal ?? status}`)
    )
  } catch (error) {
    return (error as Error).message
  }
}

async function download(): Promise<string | undefined> {
  console.error('Downloading Electron, once…')
  // Node's fetch ignores HTTPS_PROXY, which many campuses need, unless it is told otherwise.
  process.env.NODE_USE_ENV_PROXY ??= '1'
  return failureOf(process.execPath, [join(electronPackage, 'install.js')], downloadSeconds * 1000)
}

/** Runs the desktop app until it quits. Gives the reason where it cannot be opened. */
export async function runDesktop(appFolder: string): Promise<string | undefined> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'there is no display'

  const downloadFailure = findElectron() ? undefined : await download()
  const binary = findElectron()
  if (!binary) return `Electron could not be downloaded (${downloadFailure})`

  const startedAt = performance.now()
  const failure = await failureOf(binary, [appFolder])
  if (failure && performance.now() - startedAt > startSeconds * 1000)
    throw new Error(`The desktop app stopped: ${failure}`)
  return failure && `Electron could not start (${failure})`
}
