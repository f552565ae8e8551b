// Saving needs 10 GB of scratch space. RUNS=window or RUNS=saved chooses among the four runs.
import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crawlJob, type CrawlResult } from '#shared/crawler/crawl.ts'
import { startNginx } from '#test-support/nginx.ts'
import { jpeg } from '#test-support/pictures.ts'
import { ringside, timeWithMemory } from '../measure.ts'
import { runAsWindow } from './window-job.ts'
import { withFolder } from './workloads.ts'

const hosts = 10_000
const linksPerHost = Number(process.env.LINKS_PER_HOST ?? 200)

type Front = (list: string, out: string | undefined) => Promise<{ result: CrawlResult; megabytes: number }>

const fronts: Record<string, Front> = {
  async command(list, out) {
    const command = [...ringside, 'crawl', list, '--json', ...(out ? ['--out', out] : ['--discard'])]
    const { megabytes, stdout } = await timeWithMemory(command, { timeoutSeconds: 900 })
    return { result: JSON.parse(stdout), megabytes }
  },
  window: (path, out) =>
    withFolder((data) => runAsWindow(crawlJob.name, { list: { kind: 'file', path }, out, discard: !out }, data)),
}

await withFolder(async (folder) => {
  const [log, list] = [join(folder, 'times.log'), join(folder, 'list.txt')]
  writeFileSync(join(folder, '0.jpg'), jpeg(500))
  const nginx = await startNginx({
    root: folder,
    hosts,
    http: 'log_format time $msec;',
    server: `location /album/ { try_files /0.jpg =404; access_log "${log}" time buffer=64k flush=100ms; }`,
  })
  try {
    // Hosts alternate, the order that is hardest on the frontier.
    for (let round = 0; round < linksPerHost; round++)
      appendFileSync(list, nginx.origins.map((origin) => `${origin}/album/2026/picture-${round}.jpg\n`).join(''))
    console.log(`${hosts * linksPerHost} links over ${hosts} hosts`)
    for (const [front, run] of Object.entries(fronts))
      for (const fate of ['discarded', 'saved']) {
        const title = `${front}, ${fate}`
        if (!title.includes(process.env.RUNS ?? '')) continue
        await withFolder(async (out) => {
          truncateSync(log)
          const start = Date.now() / 1000
          const { result, megabytes } = await run(list, fate === 'saved' ? out : undefined)
          const first = parseFloat(readFileSync(log, 'latin1')) - start
          const figures = `first download ${first.toFixed(2)} s, peak ${megabytes.toFixed(0)} MB`
          console.log(`  ${title}: ${figures}, ${result.saved} files in ${result.seconds.toFixed(0)} s`)
        })
      }
  } finally {
    await nginx.stop()
  }
})
