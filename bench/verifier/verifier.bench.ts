// From source to verdict, as whole processes: `ringside verify` beside SPIN, and a student's file beside a built-in.
import { mkdtemp, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isInstalled, median, ringside, timeProcess, timeWithMemory } from '../measure.ts'

interface Figures {
  seconds: number
  megabytes: number
  states: number
}

const repeats = Number(process.env.REPEATS ?? 3)
const algorithms = join(import.meta.dirname, '../../src/algorithms')
const fileOf = (name: string): string => join(algorithms, name, 'algorithm.ts')

async function medianOf(measure: () => Promise<Figures>): Promise<Figures> {
  const runs: Figures[] = []
  while (runs.length < repeats) runs.push(await measure())
  const middle = (field: keyof Figures): number => median(runs.map((run) => run[field]))
  return { seconds: middle('seconds'), megabytes: middle('megabytes'), states: middle('states') }
}

async function verify(algorithm: string, options: string): Promise<Figures> {
  const command = [...ringside, 'verify', algorithm, ...options.split(' '), '--initiators', 'all', '--json']
  const { seconds, megabytes, status, stdout, stderr } = await timeWithMemory(command)
  if (status !== 0) throw new Error(`${command.join(' ')} did not prove the algorithm:\n${stdout}${stderr}`)
  return { seconds, megabytes, states: JSON.parse(stdout).states }
}

/** Generates the verifier, compiles it and runs it. `search` is the last of those alone. */
async function spin(model: string, defines: string, flags: string): Promise<Figures & { search: number }> {
  const cwd = await mkdtemp(join(tmpdir(), 'ringside-spin-'))
  try {
    const words = (text: string): string[] => text.split(' ').filter(Boolean)
    const source = join(import.meta.dirname, `${model}.pml`)
    const generate = await timeProcess(['spin', ...words(defines), '-a', source], { cwd })
    const compile = await timeProcess(['gcc', '-O2', '-w', '-DSAFETY', ...words(flags), '-o', 'pan', 'pan.c'], { cwd })
    const search = await timeWithMemory(['./pan', '-m20000'], { cwd })
    if (!search.stdout.includes('errors: 0') || /too small|not completed/.test(search.stdout))
      throw new Error(`SPIN did not prove ${model}:\n${generate.stdout}${compile.stderr}${search.stdout}`)
    return {
      seconds: generate.seconds + compile.seconds + search.seconds,
      search: search.seconds,
      megabytes: search.megabytes,
      states: Number(/(\d+) states, stored/.exec(search.stdout)?.[1]),
    }
  } finally {
    await rm(cwd, { recursive: true })
  }
}

const show = ({ seconds, megabytes, states }: Figures): string =>
  `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${states} states`

const cases = [
  { name: 'chang-roberts', options: '--size 100 --ids ascending', defines: '-DN=100', flags: '-DVECTORSZ=16384' },
  { name: 'itai-rodeh', options: '--size 10 --tags 2', defines: '-DN=10', flags: '' },
  {
    name: 'chang-roberts',
    options: '--size 12 --ids ascending --no-reduction',
    defines: '-DN=12 -DPLAIN',
    flags: '-DNOREDUCE',
  },
  { name: 'itai-rodeh', options: '--size 12 --tags 2' },
  // Every step is a new case here, so the sandbox's own speed shows.
  { name: 'chang-roberts', options: '--size 400 --ids ascending' },
]
const hasSpin = (await isInstalled('spin')) && (await isInstalled('gcc'))

for (const { name, options, defines, flags } of cases) {
  const builtIn = await medianOf(() => verify(name, options))
  const sandboxed = await medianOf(() => verify(fileOf(name), options))
  console.log(`${name} ${options}\n  built-in  ${show(builtIn)}`)
  console.log(
    `  as a file ${show(sandboxed)}: ${(sandboxed.seconds / builtIn.seconds).toFixed(1)}× the built-in's time`,
  )
  if (!defines) continue
  if (!hasSpin) {
    console.log('  SPIN      not run: it needs spin and gcc')
    continue
  }
  const searches: number[] = []
  const peer = await medianOf(async () => {
    const figures = await spin(name, defines, flags)
    searches.push(figures.search)
    return figures
  })
  const ratios = [builtIn, sandboxed].map(({ seconds }) => `${(peer.seconds / seconds).toFixed(1)}×`)
  console.log(`  SPIN      ${show(peer)}, of which ${median(searches).toFixed(2)} s of search`)
  console.log(`  faster than SPIN: ${ratios[0]} built in, ${ratios[1]} as a file`)
}

// The editor's check is a job, with no command of its own. `grade` does the same check, then counts messages.
console.log('every ring from 2 to 5 processes, as a file (ringside grade)')
const folders = (await readdir(algorithms, { withFileTypes: true })).filter((entry) => entry.isDirectory())
for (const { name } of folders) {
  const { seconds } = await medianOf(async () => {
    const timing = await timeWithMemory([...ringside, 'grade', fileOf(name)])
    if (timing.status !== 0) throw new Error(`${name} was not proved:\n${timing.stdout}${timing.stderr}`)
    return { ...timing, states: 0 }
  })
  console.log(`  ${name.padEnd(20)} ${seconds.toFixed(2)} s`)
}
