import { stemOf } from './file-names.ts'
import type { Item } from './read-tree.ts'

/** Either sign is enough, so that an algorithm that lacks its export, or misspells its handler, is still graded. */
const algorithmSigns = /\bexport\s+default\b|(?<!\.)\breceive\b/
const moduleSigns = /\b(exports?|import|require)\b/
const toolingFolder = /\/(tests?|__tests__|coverage|docs?)\//i
const compiledFile = /\/(dist|build|out)\/.*\.m?js$/i

const mayBeAlgorithm = ({ source = '' }: Item): boolean => algorithmSigns.test(source)

/** One student's work without the helpers, tests and compiled copies that lie beside an algorithm. */
export function withoutHelpers(work: Item[]): Item[] {
  const algorithms = work.filter(mayBeAlgorithm)
  if (algorithms.length === 0) return work
  const typed = new Set(algorithms.filter(({ name }) => /ts$/i.test(name)).map(({ name }) => stemOf(name)))
  return work.filter((item) => {
    const { name, path, source } = item
    if (source === undefined) return true
    if (compiledFile.test(path) && typed.has(stemOf(name))) return false
    return mayBeAlgorithm(item) || !(moduleSigns.test(source) || toolingFolder.test(path))
  })
}
