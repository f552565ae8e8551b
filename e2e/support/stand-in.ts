import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { findChromium } from '../../scripts/chromium.ts'
import { projectFolder } from './serve.ts'

interface Options {
  main?: string
  args?: string[]
  env?: Record<string, string>
}

/** Runs a built main bundle under the stand-in for Electron, with no window yet. */
export function forkMain(
  folder: string,
  { main = join(projectFolder, 'out/main/index.js'), args = [], env = {} }: Options,
) {
  const execArgv = ['--import', pathToFileURL(join(projectFolder, 'e2e/stand-in/register.ts')).href]
  const child = fork(main, args, {
    execArgv,
    cwd: folder,
    env: { ...process.env, RINGSIDE_DATA: join(folder, 'data'), ...env },
  })
  const heard: { event: string; detail: never }[] = []
  child.on('message', (message) => heard.push(message as never))
  const all = (event: string) => heard.filter((message) => message.event === event).map(({ detail }) => detail)
  return {
    all,
    exited: once(child, 'close').then(([status]) => status),
    kill: () => child.kill('SIGKILL'),
    order: (order: string, detail?: unknown) => void child.send({ order, detail }),
    /** Gives an order and waits for the event that answers it. */
    async ask(order: string, detail: unknown, event: string) {
      const before = all(event).length
      child.send({ order, detail })
      await expect.poll(() => all(event).length).toBeGreaterThan(before)
      return all(event)[before]
    },
  }
}

export async function withStandIn(
  folder: string,
  options: Options,
  use: (shell: Awaited<ReturnType<typeof start>>) => Promise<void>,
) {
  const shell = await start(folder, options)
  try {
    await expect.poll(() => shell.all('loaded')).toHaveLength(1)
    await use(shell)
    expect(shell.faults).toEqual([])
  } finally {
    shell.kill()
    await shell.page.context().close()
  }
}

async function start(folder: string, options: Options) {
  const profile = mkdtempSync(join(folder, 'chromium-'))
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--remote-debugging-port=0'],
    locale: options.env?.STAND_IN_LOCALE ?? 'en-GB',
    viewport: { width: 1440, height: 900 },
  })
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n')
  const [page] = context.pages()
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(String(error.stack)))
  const env = { STAND_IN_CHROMIUM: `http://127.0.0.1:${port}`, ...options.env }
  return { page, faults, ...forkMain(folder, { ...options, env }) }
}
