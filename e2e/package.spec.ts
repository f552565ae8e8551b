import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from './support/app.ts'
import { projectFolder, startServing } from './support/serve.ts'
import { withStandIn } from './support/stand-in.ts'

test.skip(process.platform !== 'linux', 'The layout that is checked is that of Linux')
test.setTimeout(420_000)

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, maxBuffer: 1e8 })).stdout

/** An election, a student's file, a crawl and `serve`, from a folder that has no checkout near it. */
async function expectWorking(folder: string, [program, ...start]: string[]) {
  const json = async (...args: string[]) => JSON.parse(await run(folder, program, ...start, ...args, '--json'))
  expect(await json('elect', 'chang-roberts', '--size', '8', '--ids', 'ascending')).toMatchObject({
    leaders: [{ position: 1, id: 1 }],
    messages: 36,
  })
  cpSync(join(projectFolder, 'src/algorithms/peterson/algorithm.ts'), join(folder, 'mine.ts'))
  expect(await json('verify', 'mine.ts', '--size', '3')).toMatchObject({ safety: 'holds', liveness: 'holds' })

  const server = await startServing(join(folder, 'data'), [program, ...start, 'serve', '--no-open'], folder)
  try {
    const page = await (await fetch(server.url)).text()
    const icon = new URL(/href="([^"]+\.svg)"/.exec(page)![1], server.url)
    writeFileSync(join(folder, 'links.txt'), icon.href)
    expect(await json('crawl', 'links.txt', '--out', 'images')).toMatchObject({ saved: 1, failed: 0 })
  } finally {
    await server.stop()
  }
}

/** Offline: what a build from git needs is in npm's cache since the project's own install. */
async function install(folder: string, what: string) {
  const elsewhere = join(folder, 'elsewhere')
  mkdirSync(elsewhere)
  writeFileSync(join(elsewhere, 'package.json'), '{ "type": "module" }')
  await run(elsewhere, 'npm', 'install', '--offline', what)
  await expectWorking(elsewhere, [join(elsewhere, 'node_modules/.bin/ringside')])
  return elsewhere
}

test('installed from the tarball, the command works and the Algorithm type is there', async ({ folder }) => {
  // Packed from a copy without the build script, which would otherwise rebuild out/ under the other tests.
  const copy = join(folder, 'copy')
  cpSync(join(projectFolder, 'out'), join(copy, 'out'), { recursive: true })
  writeFileSync(
    join(copy, 'package.json'),
    JSON.stringify({ ...JSON.parse(readFileSync(join(projectFolder, 'package.json'), 'utf8')), scripts: {} }),
  )
  const [{ filename }] = JSON.parse(await run(copy, 'npm', 'pack', '--json'))
  const elsewhere = await install(folder, join(copy, filename))

  const check = (file: string) =>
    run(elsewhere, join(projectFolder, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', file)
  await check('mine.ts')
  writeFileSync(
    join(elsewhere, 'wrong.ts'),
    "import type { Algorithm } from 'ringside'\nexport default { name: 'x' } satisfies Algorithm",
  )
  await expect(check('wrong.ts')).rejects.toMatchObject({ stdout: expect.stringContaining('init, start, receive') })
})

test('installed from a git URL, the command works', async ({ folder }) => {
  test.skip(!existsSync(join(projectFolder, '.git')), 'This copy is not a git repository')
  await install(folder, `git+file://${projectFolder}`)
})

test('the files that electron-builder packs are complete', async ({ folder }) => {
  // A placeholder for the binary is enough for the layout; it has no fuses to flip.
  const placeholder = join(folder, 'electron')
  for (const part of ['resources', 'locales']) mkdirSync(join(placeholder, part), { recursive: true })
  writeFileSync(join(placeholder, 'locales/fr.pak'), '')
  writeFileSync(join(placeholder, 'electron'), '')
  const settings = readFileSync(join(projectFolder, 'electron-builder.yml'), 'utf8').replace(
    /^electronFuses:\n( .*\n)+/m,
    '',
  )
  writeFileSync(join(folder, 'builder.yml'), settings)
  const builder = join(projectFolder, 'node_modules/.bin/electron-builder')
  await run(
    projectFolder,
    builder,
    '--linux',
    '--dir',
    '--config',
    join(folder, 'builder.yml'),
    `-c.electronDist=${placeholder}`,
    `-c.directories.output=${join(folder, 'dist')}`,
  )

  const unpacked = join(
    folder,
    'dist',
    readdirSync(join(folder, 'dist')).find((name) => name.endsWith('unpacked'))!,
  )
  const app = join(unpacked, 'resources/app')
  expect(readdirSync(app).sort()).toEqual(['LICENSE', 'out', 'package.json', 'resources'])
  expect(readFileSync(join(unpacked, 'AppRun'), 'utf8')).not.toContain('--no-sandbox')
  await expectWorking(folder, [process.execPath, join(app, 'out/main/cli.js')])

  await withStandIn(
    folder,
    { main: join(app, JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')).main) },
    async ({ page, order, all }) => {
      await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeEnabled()
      expect(existsSync(all('window')[0]['icon'])).toBe(true)
      order('click-menu', 'history')
      await page.getByRole('link', { name: 'Report' }).click()
      await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible()
    },
  )
})
