// Q6's three ramps, with their default settings, on every limited host of the testbed and on nginx's three limits.
// Arguments: a pattern that the names of the cases must match, the testbed's seed, and how many to run at once.
import {
  limitConn,
  limitReq,
  type PeakCase,
  testbedHost,
  tryCase,
  workerConnections,
} from '../../src/main/api/lab/test-support/peak-cases.ts'
import { strategies } from '../../src/shared/lab/experiments/peak.ts'
import { presetNames } from '../../src/shared/lab/testbed-presets.ts'
import { testbedProfile } from '../../src/shared/lab/testbed-profile.ts'

const [pattern = '', seed = '1', atOnce = '3'] = process.argv.slice(2)

const testbed = presetNames.flatMap((preset) => {
  const profile = { preset, seed: Number(seed) }
  return testbedProfile
    .parse(profile)
    .hosts.flatMap((host, index) => ((host.maxConnections ?? host.maxPerSecond) ? testbedHost(profile, index + 1) : []))
})
const nginx: PeakCase[] = [
  ...[96, 512, 1024].map(workerConnections),
  ...[limitConn(5, 503), limitConn(100, 500), limitConn(250, 429), limitConn(700, 444)],
  ...[10, 45, 100].map((rate) => limitReq(rate)),
  ...[limitReq(5, 'burst=30 nodelay'), limitReq(100, 'burst=20 nodelay'), limitReq(170, 'burst=100 nodelay')],
  ...[limitReq(20, 'burst=5'), limitReq(80, 'burst=150')],
]

const runs = [...testbed, ...nginx]
  .filter(({ name }) => new RegExp(pattern).test(name))
  .flatMap((peakCase) => strategies.map((strategy) => ({ peakCase, strategy })))
const counts = { right: 0, silent: 0, wrong: 0 }

async function work(): Promise<void> {
  for (let run; (run = runs.shift());) {
    const { outcome, found, result } = await tryCase(run.peakCase, { strategy: run.strategy })
    counts[outcome]++
    const truth = JSON.stringify(run.peakCase.truth)
    console.log(
      `${outcome}: ${run.peakCase.name}, ${run.strategy}, ${result.seconds.toFixed(0)} s: ${found} for ${truth}`,
    )
  }
}

await Promise.all(Array.from({ length: Number(atOnce) }, work))
console.log(`${counts.right} within 10%, ${counts.silent} could not tell, ${counts.wrong} wrong`)
