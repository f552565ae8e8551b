// Whole processes, each beside the binary-heap baseline in the same run.
import { fileURLToPath } from 'node:url'
import type { SweepRow } from '#shared/election/sweep.ts'
import { median, ringside, timeWithMemory } from '../measure.ts'

const rounds = Number(process.env.BENCH_ROUNDS ?? 3)
const baseline = [process.execPath, fileURLToPath(new URL('heap-simulator.ts', import.meta.url)), '1000000', '1']

interface Cost {
  seconds: number
  megabytes: number
  messages: number
  /** Of each thread's time, so that a sweep gains nothing here from its cores. */
  nanoseconds: number
}

async function measure(command: string[]): Promise<Cost> {
  const timings = []
  for (let round = 0; round < rounds; round++) timings.push(await timeWithMemory(command))
  const failed = timings.find(({ status }) => status !== 0)
  if (failed) throw new Error(`${command.join(' ')} failed: ${failed.stderr}`)
  const printed = JSON.parse(timings[0].stdout) as { messages?: number; rows?: SweepRow[]; threads?: number }
  const messages = printed.messages ?? (printed.rows ?? []).reduce((sum, row) => sum + row.runs * row.meanMessages, 0)
  const seconds = median(timings.map((timing) => timing.seconds))
  const megabytes = Math.max(...timings.map((timing) => timing.megabytes))
  return { seconds, megabytes, messages, nanoseconds: (1e9 * seconds * (printed.threads ?? 1)) / messages }
}

const measureLine = (line: string): Promise<Cost> => measure([...ringside, ...line.split(' '), '--seed', '1', '--json'])

function print(title: string, { seconds, megabytes, messages, nanoseconds }: Cost, remark: string): void {
  const figures = [
    `${seconds.toFixed(2)} s`,
    `${megabytes.toFixed(0)} MB`,
    `${(messages / 1e6).toFixed(1)} M msg`,
    `${nanoseconds.toFixed(0)} ns/msg`,
  ]
  console.log(title.padEnd(58) + figures.map((figure) => figure.padStart(12)).join('') + `  ${remark}`)
}

const heap = await measure(baseline)
print('binary-heap baseline, Chang–Roberts on 1,000,000', heap, '')
const mainLine = 'elect chang-roberts --size 1000000'
const main = await measureLine(mainLine)
if (main.messages !== heap.messages) throw new Error('The baseline and Ringside did not run the same ring')
print(mainLine, main, `${(heap.seconds / main.seconds).toFixed(2)}× the baseline`)

for (const line of [
  'elect chang-roberts --size 1000000 --mode sync',
  'elect chang-roberts --size 1000000 --delay exponential',
  'elect chang-roberts --size 5000 --ids ascending',
  'elect le-lann --size 4000',
  'elect peterson --size 1000000',
  'elect itai-rodeh --size 1000000',
  'elect franklin --size 1000000',
  'elect hirschberg-sinclair --size 300000',
  'sweep chang-roberts --sizes 10 --runs 500000',
  'sweep le-lann peterson itai-rodeh --sizes 4,16 --runs 40000',
]) {
  const cost = await measureLine(line)
  print(line, cost, `${(cost.nanoseconds / main.nanoseconds).toFixed(2)}× that cost per message`)
}
