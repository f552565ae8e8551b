import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from './support/app.ts'
import { startServer } from './support/loopback.ts'
import { projectFolder } from './support/serve.ts'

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
