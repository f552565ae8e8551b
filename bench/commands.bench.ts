// Small commands, as whole processes, beside a Node that does nothing.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startServer } from '../e2e/support/loopback.ts'
import { median, ringside, timeProcess } from './measure.ts'

const rounds = 7
const root = join(import.meta.dirname, '..')
const cwd = mkdtempSync(join(tmpdir(), 'ringside-bench-'))
const picture = readFileSync(join(root, 'resources/icon.svg'))
const server = await startServer(({ url }, response) =>
  url === '/robots.txt' ? response.writeHead(404).end() : response.end(picture),
)
const links = Array.from({ length: 10 }, (_, index) => `${server.origin}/${index}.svg`)
writeFileSync(join(cwd, 'links.txt'), links.join('\n'))
writeFileSync(join(cwd, 'mine.ts'), readFileSync(join(root, 'examples/my-election.ts')))

async function time(commandOf: (round: number) => string[]): Promise<number> {
  const seconds = []
  for (let round = 0; round < rounds; round++) {
    const timing = await timeProcess(commandOf(round), { cwd })
    if (timing.status !== 0) throw new Error(timing.stderr)
    seconds.push(timing.seconds)
  }
  return median(seconds)
}

const idle = await time(() => [process.execPath, '-e', ''])
console.log(`${idle.toFixed(3)} s  node, doing nothing`)
for (const line of [
  '--help',
  'elect peterson --size 50',
  'sweep chang-roberts peterson --sizes 10,100 --runs 10',
  'verify peterson --size 4',
  'crawl links.txt --out ROUND',
  'results 0',
  'measure survey links.txt',
  'elect mine.ts --size 50',
  'verify mine.ts --size 4',
  'grade mine.ts',
]) {
  const seconds = await time((round) => [...ringside, ...line.replace('ROUND', String(round)).split(' ')])
  console.log(`${seconds.toFixed(3)} s  ${(seconds / idle).toFixed(1).padStart(4)}×  ringside ${line}`)
}
await server.stop()
rmSync(cwd, { recursive: true })
