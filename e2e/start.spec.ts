import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { findOnPath } from '../scripts/chromium.ts'
import { expect, test } from './support/app.ts'
import { startServer } from './support/loopback.ts'
import { builtCli, projectFolder } from './support/serve.ts'

test.skip(process.platform !== 'linux', 'These cases play the part of a Linux machine')

/** Runs the start script in a copy of the project that has no Electron binary, and gives what it says. */
async function start(folder: string, env: Record<string, string>, prepare = (_electron: string) => {}) {
  for (const part of ['scripts', 'out', 'package.json'])
    cpSync(join(projectFolder, part), join(folder, part), { recursive: true })
  const electron = join(folder, 'node_modules/electron')
  mkdirSync(electron, { recursive: true })
  symlinkSync(join(projectFolder, 'node_modules/@electron'), join(folder, 'node_modules/@electron'))
  for (const file of ['install.js', 'package.json', 'checksums.json'])
    cpSync(join(projectFolder, 'node_modules/electron', file), join(electron, file))
  prepare(electron)

  const child = spawn(process.execPath, ['scripts/start.ts', '--no-open'], {
    cwd: folder,
    env: { HOME: folder, RINGSIDE_DATA: folder, ...env },
  })
  let said = ''
  child.stderr.on('data', (chunk) => (said += chunk))
  const [url] = await once(createInterface(child.stdout), 'line')
  const page = await (await fetch(url)).text()
  child.kill()
  await once(child, 'close')
  expect(page).toContain('<title>Ringside</title>')
  return said.split('\n').filter((line) => line.includes('desktop window'))
}

test('with no display, it says so in one line and serves the app', async ({ folder }) => {
  expect(await start(folder, {})).toEqual([
    'The desktop window cannot open because there is no display; Ringside runs in your browser instead.',
  ])
})

test('where the download is refused, it says so and serves the app', async ({ folder }) => {
  const mirror = await startServer((_, response) => response.writeHead(403).end())
  const said = await start(folder, {
    DISPLAY: ':0',
    ELECTRON_MIRROR: `${mirror.origin}/`,
  })
  await mirror.stop()
  expect(said).toEqual([expect.stringMatching(/could not be downloaded \(.*403/)])
})

test('where the binary aborts, it gives the reason and serves the app', async ({ folder }) => {
  const said = await start(folder, { DISPLAY: ':0' }, (electron) => {
    mkdirSync(join(electron, 'dist'))
    writeFileSync(join(electron, 'path.txt'), 'electron')
    writeFileSync(
      join(electron, 'dist/electron'),
      '#!/bin/sh\necho "[1:FATAL:host.cc(1)] The sandbox helper is not set up" >&2\nexit 133\n',
    )
    chmodSync(join(electron, 'dist/electron'), 0o755)
  })
  expect(said).toEqual([expect.stringContaining('Electron could not start (The sandbox helper is not set up)')])
})

test('the browser is opened on the address, on a machine that has no xdg-open', async ({ folder }) => {
  const bin = join(folder, 'bin')
  mkdirSync(bin)
  for (const tool of ['grep', 'sed', 'cut', 'tr', 'uname', 'which', 'basename'])
    symlinkSync(findOnPath(tool)!, join(bin, tool))
  const opened = join(folder, 'opened')
  writeFileSync(join(bin, 'browser'), `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o755 })

  const env = { HOME: folder, RINGSIDE_DATA: folder, PATH: bin, BROWSER: 'browser' }
  const child = spawn(process.execPath, [builtCli, 'serve'], { env })
  try {
    const [url] = await once(createInterface(child.stdout), 'line')
    await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8')).toBe(`${url}\n`)
    expect((await fetch(url)).status).toBe(200)
  } finally {
    child.kill()
  }
})

test('every built chunk can be imported', () => {
  const chunks = join(projectFolder, 'out/main/chunks')
  const paths = readdirSync(chunks).flatMap((name) => (name.endsWith('.js') ? join(chunks, name) : []))
  expect(paths.length).toBeGreaterThan(20)
  const program = 'for (const path of process.argv.slice(1)) await import(path)'
  const { stderr, status } = spawnSync(process.execPath, [
    '--no-warnings',
    '--input-type=module',
    '-e',
    program,
    ...paths,
  ])
  expect([String(stderr), status]).toEqual(['', 0])
})
