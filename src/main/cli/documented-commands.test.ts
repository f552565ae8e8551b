import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import manifest from '#package.json'
import { cliPath } from '#test-support/built.ts'
import { scratchFolder } from '#test-support/folders.ts'

const root = join(import.meta.dirname, '../../..')
const pages = globSync(['*.md', 'docs/**/*.md'], { cwd: root }).sort()
const read = (page: string) => readFileSync(join(root, page), 'utf8')

/** A `text` block straight after an `sh` block shows what its last command prints. */
function commandsOf(page: string) {
  return [...read(page).matchAll(/^```sh\n(.*?)^```(?:\n\n```text\n(.*?)^```)?/gms)].flatMap(([, block, output]) => {
    const lines = block
      .replaceAll('\\\n', '')
      .split('\n')
      .map((line) => line.trim().replace(/^npx /, ''))
      .filter((line) => /^\w/.test(line))
    return lines.map((line, index) => ({ line, output: index === lines.length - 1 ? output : undefined }))
  })
}

/** Leaves out what differs from one run or machine to the next. */
const steadyPart = (output: string) =>
  output
    .replace(/[\d.,]+\s(m?s|[MG]bit\/s)\b/g, '…')
    .replace(/^Folder .*/m, 'Folder')
    .replace(/[^\S\n]+/g, ' ')
    .trim()

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string) =>
  [
    ...read(page)
      .replace(/^```.*?^```/gms, '')
      .matchAll(/^#+ (.*)/gm),
  ].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )

/** A folder like a reader's: the examples, and `ringside` on the PATH. */
function readersFolder() {
  const folder = scratchFolder()
  for (const target of [folder, join(folder, 'examples')]) cpSync(join(root, 'examples'), target, { recursive: true })
  mkdirSync(join(folder, 'bin'))
  writeFileSync(join(folder, 'bin/ringside'), `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`, {
    mode: 0o755,
  })
  return {
    cwd: folder,
    env: {
      ...process.env,
      RINGSIDE_DATA: folder,
      BROWSER: 'true',
      PATH: join(folder, 'bin') + delimiter + process.env.PATH,
    },
  }
}

async function runAsShown({ line, output }, options) {
  const child = spawn('sh', ['-c', `exec ${line}`], options)
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  let printed = ''
  child.stdout.setEncoding('utf8').on('data', (chunk) => (printed += chunk))
  const closed = once(child, 'close')
  onTestFinished(async () => void (child.kill() && (await closed)))

  // These run until they are stopped, and have done their part once they speak.
  const staysUp = /^ringside (serve|testbed)\b/.test(line) && !line.includes('--help')
  const [status] = await (staysUp
    ? Promise.race([
        closed,
        once(child.stderr, 'data').then(() => new Promise((resolve) => setTimeout(resolve, 300, [0]))),
      ])
    : closed)
  expect(status, `${line}\n${errors}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0))
  if (output) expect(steadyPart(printed), line).toBe(steadyPart(output))
}

// The cluster's page needs a Redis server, so its commands are run by the cluster's own test.
describe.skipIf(process.platform === 'win32')('the commands shown', () => {
  for (const page of pages.filter((name) => !name.endsWith('cluster.md'))) {
    const commands = commandsOf(page).filter(({ line }) => line.startsWith('ringside '))
    if (commands.length === 0) continue
    test(page, { timeout: 240_000 }, async () => {
      const options = readersFolder()
      for (const command of commands) await runAsShown(command, options)
    })
  }
})

test('every npm script and benchmark that the docs name exists', () => {
  const benchmarks = globSync('**/*.bench.ts', { cwd: join(root, 'bench') })
  const named = pages.flatMap((page) => [...read(page).matchAll(/npm run ([\w:-]+)(?: -- ([\w/-]+))?/g)])
  expect(named.length).toBeGreaterThan(0)
  for (const [shown, script, word] of named) {
    expect(manifest.scripts, shown).toHaveProperty(script)
    if (script === 'bench' && word)
      expect(
        benchmarks.some((file) => file.includes(word)),
        shown,
      ).toBe(true)
  }
})

test('every link between pages leads somewhere', () => {
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => join(dirname(page), match[1])),
  )
  expect(links.filter((link) => globSync(link, { cwd: root }).length === 0)).toEqual([])
})

test('every link to a section names one of its page’s headings', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)]
      .filter(([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor))
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})

test('the README links to every page of the manual', () => {
  const manual = globSync('docs/*.md', { cwd: root }).map((page) => page.replaceAll('\\', '/'))
  expect(manual.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([])
})
