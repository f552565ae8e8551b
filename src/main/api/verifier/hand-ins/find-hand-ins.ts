import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { maxSourceLength } from '../../../../shared/election/algorithm-choice.ts'
import { type Problem, ProblemError, toProblem } from '../../../../shared/problem.ts'
import { readBytes } from '../../files/read-text.ts'
import { maxArchiveBytes, unpack, type Unpacking } from './archives.ts'

/** A file to grade, or one that should have been. */
export interface HandIn {
  file: string
  source: string
  problem?: Problem
}

const maxFiles = 2000
const maxArchiveDepth = 4

const isSource = (name: string): boolean => /\.m?[jt]s$/i.test(name) && !/\.(d|config|test|spec)\.m?[jt]s$/i.test(name)
const isArchive = (name: string): boolean => /\.(zip|tgz|tar|tar\.gz)$/i.test(name)
const isOtherArchive = (name: string): boolean => /\.(rar|7z|tar\.(xz|bz2|zst))$/i.test(name)
const partsOf = (name: string): string[] => name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part))
const isJunk = (name: string): boolean => partsOf(name).some((part) => /^(\.|__MACOSX$|node_modules$)/.test(part))
const isWanted = (name: string): boolean => !isJunk(name) && (isSource(name) || isArchive(name) || isOtherArchive(name))
const maxBytesOf = (name: string): number => (isArchive(name) ? maxArchiveBytes : maxSourceLength)

class Finder {
  readonly found: HandIn[] = []
  private readonly visited = new Set<string>()

  /** `file` is the name that the table shows. A file that is `given` is graded whatever its name. */
  async addPath(path: string, file: string, given: boolean): Promise<void> {
    await this.orFail(file, async () => {
      const facts = await stat(path).catch((error) => (given || isWanted(file) ? Promise.reject(error) : undefined))
      if (facts?.isDirectory()) return this.addFolder(path, file, given)
      if (!facts?.isFile() || !(given || isWanted(basename(path)))) return
      const unpacking = { limitOf: (name: string) => (isWanted(name) ? maxBytesOf(name) : 0), room: maxArchiveBytes }
      const bytes = facts.size > maxBytesOf(path) ? undefined : await readBytes(path, maxBytesOf(path))
      await this.addFile(file, bytes, unpacking, 0)
    })
  }

  private async addFolder(path: string, file: string, given: boolean): Promise<void> {
    // A link may lead back to a folder above.
    const real = await realpath(path)
    if (this.visited.has(real)) return
    this.visited.add(real)
    const before = this.found.length
    for (const name of await readdir(path))
      if (!isJunk(name)) await this.addPath(join(path, name), `${file}/${name}`, false)
    if (given && this.found.length === before) throw new ProblemError('grade-nothing-found', { path: file })
  }

  private async addFile(
    file: string,
    bytes: Uint8Array | undefined,
    unpacking: Unpacking,
    depth: number,
  ): Promise<void> {
    if (isOtherArchive(file)) throw new ProblemError('archive-unsupported', { path: file })
    if (!bytes) throw new ProblemError('file-too-large', { path: file, kilobytes: maxBytesOf(file) / 1000 })
    if (!isArchive(file)) return this.add({ file, source: new TextDecoder().decode(bytes) })
    if (depth === maxArchiveDepth) throw new ProblemError('archive-too-deep', { path: file, limit: maxArchiveDepth })

    const entries = unpack(file, bytes, unpacking)
    if (entries.length === 0) throw new ProblemError('grade-nothing-found', { path: file })
    for (const entry of entries) {
      const inner = [file, ...partsOf(entry.name)].join('/')
      await this.orFail(inner, () => this.addFile(inner, entry.bytes, unpacking, depth + 1))
    }
  }

  /** What cannot be read gets a row of its own, so that nobody's work goes missing unseen. */
  private async orFail(file: string, action: () => Promise<void>): Promise<void> {
    await action().catch((error) => this.add({ file, source: '', problem: toProblem(error) }))
  }

  private add(handIn: HandIn): void {
    if (this.found.length === maxFiles) throw new ProblemError('grade-too-many-files', { limit: maxFiles })
    this.found.push(handIn)
  }
}

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0])
  const isOutside = (path: string): boolean =>
    relative(folder, path).split(sep)[0] === '..' || isAbsolute(relative(folder, path))
  while (paths.some(isOutside) && folder !== dirname(folder)) folder = dirname(folder)
  return folder
}

/** A file that was given twice counts once. Two that differ under one name, as an archive allows, are numbered. */
function nameApart(handIns: HandIn[]): HandIn[] {
  const byName = new Map<string, HandIn>()
  for (const handIn of handIns) {
    let file = handIn.file
    for (let copy = 2; byName.has(file) && byName.get(file)?.source !== handIn.source; copy++)
      file = `${handIn.file} (${copy})`
    byName.set(file, { ...handIn, file })
  }
  return [...byName.values()]
}

/** The algorithm files in some files, folders and archives, named from the folder that holds all of those. */
export async function findHandIns(givenPaths: string[]): Promise<HandIn[]> {
  for (const path of givenPaths) await stat(path)
  const paths = [...new Set(givenPaths.map((path) => resolve(path)))]
  const root = commonFolder(paths)
  const finder = new Finder()
  for (const path of paths) await finder.addPath(path, relative(root, path).replaceAll(sep, '/'), true)

  const [only, ...others] = finder.found
  if (!only) throw new ProblemError('grade-nothing-found', { path: givenPaths[0] })
  if (paths.length === 1 && others.length === 0 && only.problem && !only.file.includes('/'))
    throw ProblemError.from(only.problem)

  const { compare } = new Intl.Collator('en', { numeric: true })
  return nameApart(finder.found).sort((first, second) => compare(first.file, second.file))
}
