// Discarding small and large files, beside the course's Java method and curl: whole processes, 64 downloads at once.
import { writeFile } from 'node:fs/promises'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { withLarge, withSmall, type Workload } from '../crawler/workloads.ts'
import { isInstalled, median, ringside, timeProcess, type Timing } from '../measure.ts'

const rounds = Number(process.env.ROUNDS ?? 3)

interface Tool {
  name: string
  command: string[]
  /** What it says it downloaded, so that a tool cannot win by failing. */
  bytesOf(timing: Timing): number
}

async function peersFor({ list, urls, folder }: Workload): Promise<Tool[]> {
  const peers: Tool[] = []
  if (await isInstalled('javac')) {
    await timeProcess(['javac', '-d', folder, join(import.meta.dirname, 'Baseline.java')])
    const command = ['java', '-cp', folder, 'Baseline', list, '64', '8192']
    peers.push({ name: 'Java', command, bytesOf: ({ stdout }) => Number(stdout.split(' ')[1]) })
  } else console.log('Java: not run, as there is no javac')
  if (await isInstalled('curl')) {
    const config = join(folder, 'curl.txt')
    await writeFile(config, urls.map((url) => `url = "${url}"\noutput = "${devNull}"\n`).join(''))
    const parallel = ['--parallel', '--parallel-immediate', '--parallel-max', '64']
    peers.push({
      name: 'curl',
      command: ['curl', '--no-progress-meter', '--noproxy', '*', ...parallel, '-w', '%{size_download} ', '-K', config],
      bytesOf: ({ stdout }) => stdout.split(' ').reduce((sum, size) => sum + Number(size), 0),
    })
  } else console.log('curl: not run, as it is not installed')
  return peers
}

async function race(title: string, workload: Workload): Promise<void> {
  const options = ['--assignments', 'dynamic', '--workers', '64', '--json']
  const ours: Tool = {
    name: 'Ringside',
    command: [...ringside, 'measure', 'parallel', workload.list, ...options],
    bytesOf: ({ stdout }) => JSON.parse(stdout).rows[0].bytes,
  }
  const tools = [ours, ...(await peersFor(workload))]
  const times = tools.map((): number[] => [])
  for (let round = 0; round < rounds; round++)
    for (const [index, { name, command, bytesOf }] of tools.entries()) {
      const timing = await timeProcess(command)
      if (bytesOf(timing) !== workload.bytes) throw new Error(`${name} did not get every byte. ${timing.stderr}`)
      times[index].push(timing.seconds)
    }
  const seconds = times.map(median)
  console.log(title)
  tools.forEach(({ name }, index) => {
    const ratio = index === 0 ? '' : `  Ringside is ${(seconds[index] / seconds[0]).toFixed(2)}× as fast`
    console.log(`  ${name.padEnd(9)}${seconds[index].toFixed(2)} s${ratio}`)
  })
}

await withSmall((workload) => race('20,000 × 20 KB', workload))
await withLarge((workload) => race('400 files of 1–40 MB', workload))
