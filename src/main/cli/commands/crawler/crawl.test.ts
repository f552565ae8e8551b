import { execFile } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { expect, it, onTestFinished, vi } from 'vitest'
import { ringside, startRingside } from '#main/cli/test-support/ringside.ts'
import { filesIn, rowsIn } from '#main/crawler/test-support/crawl.ts'
import { jpeg, picture, serve } from '#main/download/test-support/servers.ts'
import { openDatabase } from '#main/storage/sqlite.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { lacksNginx, startNginx } from '#test-support/nginx.ts'

function prepare(urls: string[]) {
  const folder = scratchFolder()
  const [list, out] = [join(folder, 'list.txt'), join(folder, 'out')]
  writeFileSync(list, urls.join('\n'))
  return { out, args: ['crawl', list, '--out', out, '--json'] }
}

it.skipIf(lacksNginx)('brings a list from nginx byte for byte, and `results` names each file', async () => {
  const root = scratchFolder()
  const bodies = [jpeg(20_000), jpeg(5_000_000), randomBytes(70_000), jpeg(26)]
  bodies.forEach((body, index) => writeFileSync(join(root, `${index}.jpg`), body))
  const nginx = await startNginx({ root, hosts: 2 })
  onTestFinished(nginx.stop)
  const { out, args } = prepare(nginx.origins.flatMap((origin) => bodies.map((_, index) => `${origin}/${index}.jpg`)))
  const { status, stderr, json } = await ringside(args)
  expect({ status, stderr, ...json }).toMatchObject({
    status: 0,
    stderr: '',
    saved: 8,
    failed: 0,
    skipped: 0,
    bytes: 10_180_052,
  })
  const { rows } = (await ringside(['results', out, '--json'])).json
  expect(rows.map(({ file }, index) => readFileSync(join(out, file)).equals(bodies[index % 4]))).toEqual(
    new Array(8).fill(true),
  )
  expect(rows[0]).toMatchObject({ url: `${nginx.origins[0]}/0.jpg`, status: 'saved', reason: null, bytes: 20_000 })
})

it('killed halfway through a body leaves no partial file under a final name, and the next run completes it', async () => {
  const large = jpeg(200_000)
  let isStuck = true
  const { urls, hits, paths } = await serve(({ url }, response) => {
    if (url !== '/3.jpg') response.end(picture)
    else if (isStuck) response.writeHead(200, { 'content-length': large.length }).write(large.subarray(0, 100_000))
    else response.end(large)
  })
  const { out, args } = prepare(urls(6))
  const child = startRingside(args)
  onTestFinished(() => void child.kill('SIGKILL'))
  await vi.waitFor(() => expect(rowsIn(out).filter(({ status }) => status === 'saved')).toHaveLength(5), 20_000)
  child.kill('SIGKILL')
  await once(child, 'close')
  expect(filesIn(out).filter((file) => file.endsWith('.jpg'))).toHaveLength(5)

  isStuck = false
  hits.length = 0
  expect((await ringside(args)).json).toMatchObject({ saved: 6, pending: 0 })
  expect([paths(), filesIn(out).length]).toEqual([['/3.jpg'], 6])
  expect(readFileSync(join(out, rowsIn(out)[2].file!)).equals(large)).toBe(true)
})

// A long list is crawled in a thread, and a short one without.
it.skipIf(process.platform === 'win32').each([5, 50_000])(
  'stops at Ctrl-C with what it has, and resumes: %i lines',
  async (lines) => {
    let isStuck = true
    const { urls } = await serve(({ url }, response) => (isStuck && url === '/3.jpg') || response.end(picture))
    const links = urls(5)
    const { out, args } = prepare(Array.from({ length: lines }, (_, index) => links[index % 5]))
    const child = startRingside(args)
    onTestFinished(() => void child.kill('SIGKILL'))
    const ending = Promise.all([text(child.stdout!), text(child.stderr!), once(child, 'close')])
    await vi.waitFor(() => expect(rowsIn(out).filter(({ status }) => status === 'saved')).toHaveLength(4), 20_000)
    child.kill('SIGINT')
    const [stdout, stderr, [status]] = await ending
    expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, finished: false, saved: 4, pending: 1 })
    expect(stderr).toContain('Run the same command to resume it.')

    isStuck = false
    expect(await ringside(args)).toMatchObject({ status: 0, json: { finished: true, saved: 5 } })
    expect((await ringside([...args, '--per-host', '0'])).stderr).toContain('“--per-host” must be at least 1')
  },
)

it.skipIf(lacksNginx || process.platform === 'win32')('completes 300 hosts with 128 file descriptors', async () => {
  const root = scratchFolder()
  writeFileSync(join(root, 'a.jpg'), jpeg(400_000))
  const nginx = await startNginx({ root, hosts: 300 })
  onTestFinished(nginx.stop)
  const { args } = prepare(
    nginx.origins.flatMap((origin) => [`${origin}/a.jpg`, `${origin.replace('127.0.0.1', 'localhost')}/a.jpg`]),
  )
  const command = startRingside(['--version']).spawnargs.slice(0, 2)
  const { stdout } = await promisify(execFile)('sh', [
    '-c',
    'ulimit -n 128 && exec "$@"',
    'sh',
    ...command,
    ...args,
    '--retries',
    '0',
  ])
  expect(JSON.parse(stdout)).toMatchObject({ saved: 600, failed: 0, refusals: 0 })
})

it('names a dead server and exits with 1, and names bad input and exits with 2', async () => {
  const { urls, stop, port } = await serve()
  stop()
  const { out, args } = prepare(urls(2))
  const dead = await ringside([...args, '--retries', '1'])
  expect(dead.stderr).toContain(`Waiting to try 127.0.0.1:${port} again. Connection refused`)
  expect([dead.status, dead.json.failed]).toEqual([1, 2])
  expect(dead.stderr).toContain(`2 failed: Connection refused by 127.0.0.1:${port}.`)
  expect((await ringside(['results', out])).stdout).toMatch(/failed +0 +http\S+ +Connection refused/)

  const [unreadable, empty] = await Promise.all([
    ringside(['crawl', out, '--discard']),
    ringside(['results', scratchFolder()]),
  ])
  expect(unreadable).toMatchObject({ status: 2, stderr: expect.stringMatching(/is a folder/) })
  expect(empty).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/holds no crawl/) })
})

it('does not hold against a list the dead link that was removed from it', async () => {
  const { origin, urls } = await serve(({ url }, response) =>
    response.writeHead(url === '/dead' ? 404 : 200).end(picture),
  )
  const { args } = prepare([...urls(1), `${origin}/dead`])
  expect((await ringside(args)).status).toBe(1)
  writeFileSync(args[1], urls(2).join('\n'))
  expect(await ringside(args)).toMatchObject({ status: 0, json: { saved: 2, failed: 1, failedUnlisted: 1 } })
})

it('takes a bare local address as a site, and says when it holds no image', async () => {
  const { port } = await serve((_, response) => response.end('<div id="app"></div>'))
  const { status, stderr } = await ringside(['crawl', '--site', `127.0.0.1:${port}`, '--discard'])
  expect([status, stderr]).toEqual([0, expect.stringContaining('No image was found')])
})

it('takes a link for a list, and names a bad option as it was typed', async () => {
  const args = ['crawl', (await serve()).urls(1)[0], '--discard', '--json']
  expect(await ringside(args)).toMatchObject({ status: 0, json: { saved: 1 } })
  expect((await ringside([...args, '--deadline', '0'])).stderr).toContain('“--deadline” must be more than 0')
})

it('says in its words, its JSON and its exit status whether the crawl is finished', async () => {
  let isStuck = true
  const { urls, hits } = await serve((_, response) => isStuck || response.end(picture))
  const { out, args } = prepare(['name,image_url', ...urls(2).map((url) => `cat,${url}`)])
  const child = startRingside(args)
  onTestFinished(() => void child.kill('SIGKILL'))
  await vi.waitFor(() => expect([hits.length > 0, rowsIn(out).length]).toEqual([true, 2]), 20_000)
  child.kill('SIGKILL')
  await once(child, 'close')
  isStuck = false

  const other = ['crawl', urls(3)[2], '--out', out]
  expect(await ringside(other)).toMatchObject({ status: 2, stderr: expect.stringMatching(/drop: 2\..*--drop-pending/) })
  expect((await ringside(args.slice(0, -1))).stdout).toMatch(/Status +Finished\nColumn +2 \(image_url\)/)
  expect((await ringside(['crawl', '--out', out])).stdout).toMatch(/Status +Already complete/)

  const record = openDatabase(join(out, 'crawl.sqlite'))
  record.exec("UPDATE notes SET value = json_set(value, '$.sources.isRead', json('false')) WHERE name = 'run'")
  record.close()
  rmSync(args[1])
  expect(await ringside(['crawl', '--out', out, '--json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('was not read to the end and is gone'),
    json: { finished: false, pending: 0 },
  })
})
