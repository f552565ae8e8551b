// `npm run bench` runs every `*.bench.ts` below this folder; `npm run bench -- election` those whose path holds a word.
import { globSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'

const words = process.argv.slice(2)
const files = globSync('**/*.bench.ts', { cwd: import.meta.dirname }).sort()
const chosen = files.filter((file) => words.length === 0 || words.some((word) => file.includes(word)))
if (chosen.length === 0) throw new Error(`No benchmark matches. There are:\n${files.join('\n')}`)

console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.versions.node}`)
for (const file of chosen) {
  console.log(`\n## ${file}`)
  await import(new URL(file, import.meta.url).href)
}
