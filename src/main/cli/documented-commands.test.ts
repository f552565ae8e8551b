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

function commandsOf(page: string) {
  const blocks = [...read(page).matchAll(/^```sh\n(.*?)^```/gms)].map((match) => match[1].replaceAll('\\\n', ''))
  return blocks
    .flatMap((block) => block.split('\n'))
    .map((line) => line.trim().replace(/^npx /, ''))
    .filter((line) => /^\w/.test(line))
}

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

async function runAsShown(line: string, options) {
  const child = spawn('sh', ['-c', `exec ${line}`], options)
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  child.stdout.resume()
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
}

// The cluster's page needs a Redis server, so its commands are run by the cluster's own test.
describe.skipIf(process.platform === 'win32')('the commands shown', () => {
  for (const page of pages.filter((name) => !name.endsWith('cluster.md'))) {
    const lines = commandsOf(page).filter((line) => line.startsWith('ringside '))
    if (lines.length === 0) continue
    test(page, { timeout: 240_000 }, async () => {
      const options = readersFolder()
      for (const line of lines) await runAsShown(line, options)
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
