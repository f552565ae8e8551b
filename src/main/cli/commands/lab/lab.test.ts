import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { ringside, startRingside } from '#main/cli/test-support/ringside.ts'
import { serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'

test('testbed prints its list, serves it, and ends cleanly', async () => {
  const child = startRingside(['testbed', '--preset', 'mixed'])
  onTestFinished(() => void child.kill())
  const [first] = await once(createInterface(child.stdout!), 'line')
  expect((await fetch(first)).headers.get('content-type')).toBe('image/png')
  child.kill('SIGINT')
  expect(await once(child, 'close')).toEqual([0, null])
})

test('a printed profile, once edited, is what a survey measures', async () => {
  const cwd = scratchFolder()
  const profile = (await ringside(['testbed', '--print-profile'])).json
  profile.hosts = [{ ...profile.hosts[0], largestBytes: 54_321 }]
  writeFileSync(join(cwd, 'farm.json'), JSON.stringify(profile))
  const { json, status } = await ringside('measure survey testbed --profile farm.json --json --csv a.csv'.split(' '), {
    cwd,
  })
  const [{ bytes, seconds, firstByteSeconds, bitsPerSecond }] = json.rows
  expect([status, bytes, bitsPerSecond]).toEqual([0, 54_321, (54_321 * 8) / seconds])
  expect(firstByteSeconds).toBeLessThanOrEqual(seconds)
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toMatch(/^\ufeffServer,Size \(bytes\),.*\r\n127.0.0.1:\d+,54321,/)
})

test('a failed link gives status 1 and its cause, and a bad line its number', async () => {
  const { origin } = await serve((_, response) => response.writeHead(404).end())
  const list = join(scratchFolder(), 'list.txt')
  writeFileSync(list, `${origin}/a.jpg\nhtp://a.test/b.jpg\n`)
  const { stdout, stderr, status } = await ringside(['measure', 'survey', list])
  expect(status).toBe(1)
  expect(stdout).toMatch(/1 failed: .*404/)
  expect(stderr).toMatch(/^Line 2: /)
})

test('a refusal gives status 1 only where the experiment does not expect it', async () => {
  const { origin, hits } = await serve((_, response) => response.writeHead(hits.length % 2 ? 200 : 503).end('12345'))
  const list = join(scratchFolder(), 'list.txt')
  writeFileSync(list, `${origin}/a.jpg\n${origin}/b.jpg\n`)
  const run = (...args: string[]) => ringside(['measure', ...args, list, '--operator', '127.0.0.1', '--json'])
  const runs = [await run('survey'), await run('schedule', '--seconds', '0.5', '--schedulers', 'weighted')]
  expect(runs).toMatchObject([1, 0].map((status) => ({ status, json: { failures: [{ status: 'refused' }] } })))
})

test.each([
  ['peak testbed --strategy flood', 'burst, slow, incremental'],
  ['trace testbed --buffers 16,384', 'Write 16384 for one'],
  ['sweep testbed --workers 5,000', '4,096'],
  ['survey testbed --max-seconds 0', '--max-seconds'],
  ['survey testbed --preset lake', '--preset'],
  ['trace nonsense', 'neither an http'],
  ['survey no-such-list.txt', 'does not exist'],
  ['monitor testbed --testbed-host 33', 'from 1 to 32'],
  ['survey testbed --csv no-such-folder/a.csv', 'does not exist'],
])('measure %s is refused', async (args, words) => {
  const { stdout, stderr, status } = await ringside(['measure', ...args.split(' ')])
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)])
})

test.skipIf(process.platform === 'win32')('a lack of descriptors is not blamed on the server', async () => {
  const { origin } = await serve((_, response) => response.write('a'))
  const child = startRingside(['--version'])
  const command = [
    ...child.spawnargs.slice(0, 2),
    ...`measure peak ${origin} --connections 300 --hold-seconds 1 --json`.split(' '),
  ]
  const { stdout } = await promisify(execFile)('sh', ['-c', 'ulimit -n 128 && exec "$@"', 'sh', ...command])
  const { limit, errors, errorsByCause, notes } = JSON.parse(stdout)
  expect([limit, errorsByCause.local]).toEqual([null, errors])
  expect(notes).toContainEqual({ code: 'local-limit', values: { count: errors } })
})
