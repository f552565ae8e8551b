import { stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path'
import { isDroppedCopy } from '#shared/election/editor/submissions.ts'
import { ProblemError } from '#shared/problem.ts'
import { stemOf } from './file-names.ts'
import { type HandIn, nameHandIns } from './name-hand-ins.ts'
import { type Item, TreeReader } from './read-tree.ts'
import { findClass, workOfStudents } from './students.ts'

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0] ?? '')
  const isOutside = (path: string): boolean =>
    relative(folder, path).split(sep)[0] === '..' || isAbsolute(relative(folder, path))
  while (paths.some(isOutside) && folder !== dirname(folder)) folder = dirname(folder)
  return folder
}

/** Each location by its path from the folder that holds them all. Where a dropped file was copied tells nothing. */
function byPath(locations: string[]): Map<string, string> {
  const chosen = locations.filter((location) => !isDroppedCopy(location))
  const root = commonFolder(chosen)
  const named = new Map(chosen.map((location) => [relative(root, location).replaceAll(sep, '/').normalize(), location]))
  for (const location of locations.filter(isDroppedCopy)) {
    const name = basename(location).normalize()
    const stem = stemOf(name)
    let path = name
    for (let copy = 2; named.has(path); copy++) path = `${stem} (${copy})${name.slice(stem.length)}`
    named.set(path, location)
  }
  return named
}

/** A row for each algorithm file in some files, folders and archives, and for each student who has none. */
export async function findHandIns(givenPaths: string[]): Promise<HandIn[]> {
  for (const path of givenPaths) await stat(path)
  const reader = new TreeReader()
  const given: Item[] = []
  for (const [path, location] of byPath([...new Set(givenPaths.map((path) => resolve(path)))]))
    given.push(await reader.read(location, path))

  const isAlone = given.length === 1
  const classes = new Map(given.map((item) => [item, findClass(item, isAlone)]))
  const work = workOfStudents(given, new Set([...classes.values()].filter((found) => found !== undefined)))
  const [{ path, problem }] = work
  if (isAlone && work.length === 1 && problem && path === given[0].path) throw ProblemError.from(problem)

  const { compare } = new Intl.Collator('en', { numeric: true })
  return nameHandIns(work, classes).sort((first, second) => compare(first.file, second.file))
}
