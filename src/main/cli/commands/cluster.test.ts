import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { redisForTest, slowly, startWorker, until } from '#main/crawler/cluster/test-support/cluster.ts'
import { filesIn, listOf, rowsIn, startCrawl } from '#main/crawler/test-support/crawl.ts'
import { picture, serve } from '#main/download/test-support/servers.ts'
import { cliPath } from '#test-support/built.ts'
import { makeCertificates } from '#test-support/certificates.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { freePorts } from '#test-support/nginx.ts'
import { lacksRedis } from '#test-support/redis.ts'
import { ringside, startRingside } from '../test-support/ringside.ts'

function watch(child: ReturnType<typeof spawn>) {
  const watched = { child, said: '', closed: once(child, 'close') }
  for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (text) => (watched.said += text))
  onTestFinished(async () => void (child.kill('SIGKILL') && (await watched.closed)))
  return watched
}

async function workerProcess(queue: string, out: string, flags: string[] = [], options = {}) {
  const worker = watch(startRingside(['worker', '--queue', queue, '--out', out, ...flags], options))
  await until(() => worker.said.includes('is ready') || worker.child.exitCode !== null)
  expect(worker.said).toContain('is ready')
  return worker
}

function listFile(urls: string[]) {
  const path = join(scratchFolder(), 'links.txt')
  writeFileSync(path, urls.join('\n'))
  return path
}

describe.skipIf(lacksRedis || process.platform === 'win32')('ringside worker', () => {
  test('killed, it loses nothing, and its work resumes elsewhere within 15 s', async () => {
    const { address: queue } = await redisForTest()
    const out = scratchFolder()
    let killedAt = Infinity
    const host = await serve((request, response) => {
      if (request.url !== '/20.jpg' || killedAt < Infinity) return slowly(40)(request, response)
      response.writeHead(200, { 'content-length': 1e6 }).write(Buffer.concat(Array(100).fill(picture)))
    })
    const doomed = await workerProcess(queue, out, ['--name', 'doomed'])
    let saved = 0
    const job = startCrawl({ list: listOf(host.urls(150)), out, queue }, (progress) => (saved = progress.saved))
    await until(() => saved > 40)
    doomed.child.kill('SIGKILL')
    killedAt = performance.now()
    await doomed.closed
    await startWorker(queue, 'heir', { out })
    const { result } = await job.completion
    expect(result).toMatchObject({ saved: 150, failed: 0 })
    expect(host.hits.at(-1)!.at - killedAt).toBeLessThan(15_000)
    expect(host.hits.length).toBeLessThan(150 + 80)
    expect(result!.cluster!.workers.map(({ state }) => state)).toEqual(['lost', 'idle'])
    await until(() => !readdirSync(out).some((name) => name.startsWith('.partial')))
    expect(filesIn(out).filter((file) => readFileSync(join(out, file)).equals(picture))).toHaveLength(150)
    expect(filesIn(out)).toHaveLength(150)
  })

  test('leaving with Ctrl-C, it hands its work back at once', async () => {
    const { address: queue } = await redisForTest()
    let hasLeft = false
    const host = await serve((_, response) => (hasLeft || host.hits.length < 10) && response.end(picture))
    const leaver = await workerProcess(queue, scratchFolder(), ['--name', 'leaver'])
    const out = scratchFolder()
    const job = startCrawl({ list: listOf(host.urls(60)), out, queue })
    await until(() => host.hits.length > 10)
    leaver.child.kill('SIGINT')
    expect(await leaver.closed).toEqual([0, null])
    hasLeft = true
    const leftAt = performance.now()
    await startWorker(queue, 'stayer')
    const { result } = await job.completion
    expect(performance.now() - leftAt).toBeLessThan(4500)
    expect(result).toMatchObject({ saved: 60, cluster: { workers: [{ state: 'left' }, { name: 'stayer' }] } })
    expect(rowsIn(out).filter(({ worker }) => worker === 'leaver')).toHaveLength(9)
  })

  test('a killed coordinator resumes with the same command, and nothing is downloaded twice', async () => {
    const redis = await redisForTest()
    await Promise.all(['a', 'b'].map((name) => startWorker(redis.address, name)))
    const hosts = await Promise.all([serve(slowly(20)), serve(slowly(20))])
    const hits = () => hosts[0].hits.length + hosts[1].hits.length
    const out = scratchFolder()
    const command = [
      'crawl',
      listFile(hosts.flatMap((host) => host.urls(400))),
      '--out',
      out,
      '--queue',
      redis.address,
      '--json',
    ]
    const first = watch(startRingside(command))
    await until(() => hits() > 150)
    first.child.kill('SIGKILL')
    const atKill = hits()
    await until(() => hits() > atKill + 20)
    const second = await ringside(command)
    expect(second.json).toMatchObject({ saved: 800, failed: 0, pending: 0 })
    expect([hits(), hosts[0].counts.mostOpen <= 6]).toEqual([800, true])
    expect((await ringside(['results', out])).stdout).toMatch(/\.jpg \([ab]\)\n/)
    await until(async () => (await redis.keys()).length === 0, 3000)
  })

  test.each([
    ['with', ['--appendonly', 'yes']],
    ['without', []],
  ])('a restart of Redis %s persistence is survived', async (_, flags) => {
    const redis = await redisForTest(() => flags)
    const out = scratchFolder()
    await Promise.all(['a', 'b'].map((name) => startWorker(redis.address, name, { out })))
    const host = await serve(slowly(20))
    let waiting
    const input = { list: listOf(host.urls(200)), out, queue: redis.address }
    const job = startCrawl(input, ({ cluster }) => (waiting ??= cluster.waiting?.code))
    await until(() => host.hits.length > 60)
    await redis.kill()
    await (flags.length > 0 ? until(() => waiting === 'queue-lost') : sleep(100))
    await redis.start()
    expect((await job.completion).result).toMatchObject({ saved: 200, failed: 0 })
    expect(host.counts.mostOpen).toBeLessThanOrEqual(6)
    if (flags.length > 0) expect(host.hits.length).toBeLessThan(215)
    await until(async () => (await redis.keys()).length === 0, 3000)
    expect(filesIn(out)).toHaveLength(200)
  })

  test('no server, a silent one, a wrong password or no workers gets a clear message, without the password', async () => {
    const redis = await redisForTest(() => ['--requirepass', 'right-secret'])
    const [closedPort, silentPort] = await freePorts(2)
    const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(silentPort, '127.0.0.1')
    onTestFinished(() => void silent.close())
    const list = listFile((await serve()).urls(3))
    const crawl = (queue: string) => ['crawl', list, '--out', scratchFolder(), '--queue', queue, '--queue-wait', '0']
    const worker = (queue: string) => ['worker', '--out', scratchFolder(), '--queue', queue]
    const cases: [string[], RegExp][] = [
      [crawl(`redis://:wrong-secret@127.0.0.1:${closedPort}`), /Cannot reach .*ECONNREFUSED/],
      [worker(`redis://:wrong-secret@127.0.0.1:${silentPort}`), /Cannot reach .*ETIMEDOUT/],
      [worker(`redis://:wrong-secret@127.0.0.1:${redis.port}`), /password is wrong or missing/],
      [crawl(redis.address), /password is wrong or missing/],
      [worker(`redis://:right-secret@127.0.0.1:${redis.port}/99`), /refused a command/],
      [crawl(`redis://:wrong/secret@127.0.0.1:${redis.port}`), /must look like redis:/],
      [crawl(`redis://:right-secret@127.0.0.1:${redis.port}`), /No workers are available.* ringside worker --queue/],
    ]
    const runs = await Promise.all(cases.map(([command]) => ringside(command)))
    for (const [index, { status, stdout, stderr }] of runs.entries()) {
      expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(cases[index][1])])
      expect(stderr).not.toMatch(/secret|\n\s+at /)
    }
  })

  test('rediss:// is checked and works, and no password reaches the output or the folders', async () => {
    const { root, certificate, key } = makeCertificates(scratchFolder())
    const { port } = await redisForTest((port) => [
      ...['--port', '0', '--tls-port', `${port}`, '--tls-cert-file', certificate, '--tls-key-file', key],
      ...['--tls-auth-clients', 'no', '--requirepass', 'queue/secret'],
    ])
    const queue = `rediss://127.0.0.1:${port}`
    await expect(startWorker(queue, 'wary')).rejects.toThrow('queue-certificate')
    const out = scratchFolder()
    const env = { ...process.env, RINGSIDE_QUEUE_PASSWORD: 'queue/secret' }
    const worker = await workerProcess(queue, out, ['--ca-file', root], { env })
    const host = await serve()
    const list = listFile(host.urls(3).map((url) => url.replace('//', '//ada:link-secret@')))
    const address = queue.replace('//', '//:queue%2Fsecret@')
    const run = await ringside(['crawl', list, '--out', out, '--queue', address, '--ca-file', root, '--json'])
    expect(run.json).toMatchObject({ saved: 3, workers: [{ files: 3 }] })
    const login = btoa('ada:link-secret')
    expect(host.hits[0].headers.authorization).toBe(`Basic ${login}`)
    const kept = [
      run.stdout,
      run.stderr,
      worker.said,
      readFileSync(join(out, 'crawl.sqlite'), 'latin1'),
      ...filesIn(out),
    ]
    expect(kept.join()).not.toMatch(new RegExp(`secret|${login}`))
  })

  test('the three commands of the classroom page work', async () => {
    const root = join(import.meta.dirname, '../../../..')
    const lines = /```sh\n(.*?)```/s.exec(readFileSync(join(root, 'docs/cluster.md'), 'utf8'))![1].match(/^\w.*/gm)!
    expect(lines).toHaveLength(3)
    const [port] = await freePorts(1)
    const cwd = scratchFolder()
    cpSync(listFile((await serve()).urls(20)), join(cwd, 'links.txt'))
    const run = (line: string) => {
      const local = line
        .replace(/^redis-server/, `redis-server --bind 127.0.0.1 --port ${port}`)
        .replace('@teacher.local', `@127.0.0.1:${port}`)
        .replace(/^ringside/, `"${process.execPath}" "${cliPath}"`)
      return watch(spawn('sh', ['-c', `exec ${local}`], { cwd }))
    }
    const server = run(lines[0])
    await until(() => /ready to accept/i.test(server.said))
    const [, coordinator] = lines.slice(1).map(run)
    expect(await coordinator.closed, coordinator.said).toEqual([0, null])
    expect(coordinator.said).toMatch(/Saved +20 /)
    expect(filesIn(join(cwd, 'pictures'))).toHaveLength(20)
  })
})
