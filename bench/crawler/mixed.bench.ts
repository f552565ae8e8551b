import { formatTable } from '#main/cli/output.ts'
import { startFarm } from '#main/lab/testbed/farm.ts'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { type Run, runTool } from './race.ts'
import { aria2, curl, insistentJava, ours, scrapy, type Tool, wget2 } from './tools.ts'
import { withFolder, writeList } from './workloads.ts'

const seeds = Number(process.env.MIXED_SEEDS ?? 10)
/** A peer still running at this many times Ringside's time is stopped. */
const patience = 2.5
const peers = [
  curl('--retry', '1000', '--retry-delay', '1'),
  wget2('--tries=1000', '--waitretry=1'),
  aria2('--max-tries=0', '--retry-wait=1'),
  scrapy,
  insistentJava,
]

interface FarmRun {
  run: Run | undefined
  bound: number
  refusals: number
}

/** Each tool has a farm of its own, so that they can run side by side: they mostly wait. */
async function runOnFarm(tool: Tool, seed: number, timeoutSeconds?: number): Promise<FarmRun> {
  const { urls, truth, counts, close } = await startFarm(testbedProfile.parse({ preset: 'mixed', seed }))
  try {
    const run = await withFolder((folder) => {
      const workload = { list: writeList(folder, urls), urls, files: urls.length, bytes: truth.totalBytes, folder }
      return runTool(tool, workload, undefined, timeoutSeconds)
    })
    return { run, bound: truth.lowerBoundSeconds, refusals: counts.refusals }
  } finally {
    await close()
  }
}

function describe(run: Run | undefined, ownSeconds: number): string {
  if (!run) return 'not run'
  if (run.isComplete) return `${(run.seconds / ownSeconds).toFixed(2)}×`
  return run.seconds >= patience * ownSeconds ? `over ${patience}×` : `got ${run.files}`
}

async function raceOn(seed: number, { run, bound, refusals }: FarmRun): Promise<(string | number)[]> {
  const { seconds, files } = run as Run
  const others = await Promise.all(peers.map((peer) => runOnFarm(peer, seed, Math.ceil(patience * seconds))))
  const figures = [bound.toFixed(2), seconds.toFixed(2), `${(seconds / bound).toFixed(2)}×`, files, refusals]
  return [seed, ...figures, ...others.map((other) => describe(other.run, seconds))]
}

const rows = []
for (let first = 1; first <= seeds; first += 2) {
  const pair = [first, first + 1].filter((seed) => seed <= seeds)
  const own = await Promise.all(pair.map((seed) => runOnFarm(ours('--per-host', '16'), seed)))
  rows.push(...(await Promise.all(pair.map((seed, index) => raceOn(seed, own[index])))))
}
console.log('MIXED, 2,000 files on 32 unequal hosts')
const header = ['Seed', 'Bound (s)', 'Ringside (s)', 'To bound', 'Files', 'Refusals', ...peers.map(({ name }) => name)]
console.log(formatTable(header, rows))
