import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatFacts } from '../../src/main/cli/output.ts'
import { startNginx } from '../../src/test-support/nginx.ts'
import { ringside, timeWithMemory } from '../measure.ts'
import { picture, withFolder } from './workloads.ts'

const hosts = 10_000
const linksPerHost = 200

await withFolder(async (folder) => {
  const [log, list] = [join(folder, 'times.log'), join(folder, 'list.txt')]
  writeFileSync(join(folder, '0.jpg'), picture(500))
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
    const start = Date.now() / 1000
    const command = [...ringside, 'crawl', list, '--discard', '--json']
    const { seconds, megabytes, stdout } = await timeWithMemory(command, { timeoutSeconds: 600 })
    const first = parseFloat(readFileSync(log, 'latin1')) - start
    console.log('2,000,000 links over 10,000 hosts, discarded. Targets: first download within 1 s, under 300 MB')
    console.log(
      formatFacts([
        ['First download', `${first.toFixed(2)} s`],
        ['Peak memory', `${megabytes.toFixed(0)} MB`],
        ['Downloaded', `${JSON.parse(stdout).saved} in ${seconds.toFixed(0)} s`],
      ]),
    )
  } finally {
    await nginx.stop()
  }
})
