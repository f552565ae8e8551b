// Q6's three ramps, with their default settings, on every limited host of the testbed and on nginx's three limits.
// Arguments: a pattern that the names of the cases must match, the testbed's seed, and how many to run at once.
// The seed also draws nginx's values.
import { strategies } from '#experiments/peak/settings.ts'
import {
  limitConn,
  limitReq,
  type PeakCase,
  testbedHost,
  tryCase,
  workerConnections,
} from '#experiments/peak/test-support/peak-cases.ts'
import { presetNames } from '#shared/lab/testbed-fields.ts'
import { testbedProfile } from '#shared/lab/testbed-profile.ts'
import { Random } from '#shared/random.ts'

const [pattern = '', seed = '1', atOnce = '3'] = process.argv.slice(2)

const testbed = presetNames.flatMap((preset) => {
  const profile = { preset, seed: Number(seed) }
  return testbedProfile
    .parse(profile)
    .hosts.flatMap((host, index) => ((host.maxConnections ?? host.maxPerSecond) ? testbedHost(profile, index + 1) : []))
})
const random = new Random(Number(seed), 0)
/** One value between each two bounds. */
const draw = (...bounds: number[]): number[] =>
  bounds.slice(1).map((high, index) => Math.round(random.between(bounds[index], high)))
const nginx: PeakCase[] = [
  ...draw(30, 200, 700, 1500).map(workerConnections),
  ...draw(2, 20, 150, 500, 1200).map((limit, index) => limitConn(limit, [503, 500, 429, 444][index])),
  ...draw(3, 20, 70, 130).map((rate) => limitReq(rate)),
  ...draw(3, 20, 100, 200).map((rate) => limitReq(rate, `burst=${draw(5, 120)[0]} nodelay`)),
  ...draw(5, 40, 150).map((rate) => limitReq(rate, `burst=${draw(5, 150)[0]}`)),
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
