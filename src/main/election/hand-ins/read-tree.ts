import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { readBytes, textOf } from '#main/storage/read-text.ts'
import { maxSourceLength } from '#shared/election/algorithm-choice.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { type Entry, maxArchiveBytes, unpack, type Unpacking } from './archives.ts'
import { isArchive, isJunk, isOtherArchive, isSource } from './file-names.ts'

/** A file, a folder or an archive. A file that has neither a `source` nor a `problem` is not one to grade. */
export interface Item {
  name: string
  /** From what was given, through any archive. */
  path: string
  /** Only of a folder or an archive. */
  children?: Item[]
  source?: string
  problem?: Problem
}

const maxSources = 2000
const maxItems = 500_000
const maxArchiveDepth = 4
const maxFolderDepth = 100
/** So many archives inside another may each overflow its room, before that costs the students who follow. */
const maxOverflows = 3

const maxBytesOf = (name: string): number => (isArchive(name) ? maxArchiveBytes : maxSourceLength)
const isWanted = (name: string): boolean => isSource(name) || isArchive(name)

/** The folders and the name of an entry, up to the first that is not looked into. */
function partsOf(name: string): string[] {
  const parts = name.split(/[/\\]/).filter((part) => !/^\.{0,2}$/.test(part))
  return parts.slice(0, parts.findIndex(isJunk) + 1 || maxFolderDepth)
}

function limitOf(entryName: string): number {
  const name = partsOf(entryName).at(-1) ?? ''
  return isWanted(name) && !isJunk(name) ? maxBytesOf(name) : 0
}

/** Reads what is given to one grading, within its limits. */
export class TreeReader {
  private sources = 0
  private items = 0
  private overflows = 0

  /** A file that is given is read whatever its name. */
  async read(location: string, path: string): Promise<Item> {
    const item: Item = { name: path.slice(path.lastIndexOf('/') + 1), path }
    await this.readFromDisk(item, location, [])
    return item
  }

  /** `above` has the real paths of the folders that lead here, since a link may lead back to one. */
  private async readFromDisk(item: Item, location: string, above: string[]): Promise<void> {
    const wanted = above.length === 0 || isWanted(item.name)
    await this.orFail(item, async () => {
      const facts = await stat(location).catch((error) => (wanted ? Promise.reject(error) : undefined))
      if (facts?.isDirectory()) {
        const real = await realpath(location)
        if (above.includes(real)) return
        item.children = []
        for (const name of await readdir(location)) {
          const child = this.addChild(item, name)
          if (!isJunk(name)) await this.readFromDisk(child, join(location, name), [...above, real])
        }
      } else if (facts?.isFile() && (wanted || isOtherArchive(item.name))) {
        const limit = maxBytesOf(item.name)
        const bytes = facts.size > limit ? undefined : await readBytes(location, limit)
        await this.readFile(item, bytes, { limitOf, room: maxArchiveBytes }, 0)
      }
    })
  }

  private async readFile(
    item: Item,
    bytes: Uint8Array | undefined,
    unpacking: Unpacking,
    depth: number,
  ): Promise<void> {
    const { name, path } = item
    if (isOtherArchive(name)) throw new ProblemError('archive-unsupported', { path })
    if (!bytes) throw new ProblemError('file-too-large', { path, kilobytes: maxBytesOf(name) / 1000 })
    if (!isArchive(name)) {
      if (++this.sources > maxSources) throw new ProblemError('grade-too-many-files', { limit: maxSources })
      item.source = textOf(bytes)
      return
    }
    if (depth === maxArchiveDepth) throw new ProblemError('archive-too-deep', { path, limit: maxArchiveDepth })

    const { room } = unpacking
    const folders = new Map<string, Item>()
    item.children = []
    try {
      for await (const entry of unpack(path, bytes, unpacking)) {
        const file = this.place(entry, item, folders)
        if (!file || !(isWanted(file.name) || isOtherArchive(file.name))) continue
        if (entry.fault) file.problem = { code: entry.fault, values: { path: file.path } }
        else await this.orFail(file, () => this.readFile(file, entry.bytes, unpacking, depth + 1))
      }
    } catch (error) {
      if (toProblem(error).code === 'archive-too-large' && this.overflows++ < maxOverflows) unpacking.room = room
      throw error
    }
  }

  /** Adds an entry with the folders that lead to it, which an archive need not list. Gives it if it may be read. */
  private place({ name, kind }: Entry, archive: Item, folders: Map<string, Item>): Item | undefined {
    const parts = partsOf(name)
    let parent = archive
    for (const [at, part] of parts.entries()) {
      if (at === parts.length - 1 && kind !== 'folder' && !isJunk(part)) {
        const file = this.addChild(parent, kind === 'link' ? `${part} →` : part)
        return kind === 'file' ? file : undefined
      }
      const key = `${parent.path}/${part.normalize()}`
      parent = folders.get(key) ?? this.addChild(parent, part)
      if (!isJunk(part)) parent.children ??= []
      folders.set(key, parent)
    }
    return undefined
  }

  private addChild(parent: Item, rawName: string): Item {
    if (++this.items > maxItems) throw new ProblemError('grade-too-many-files', { limit: maxItems })
    // macOS writes an accent apart from its letter.
    const name = rawName.normalize()
    const child = { name, path: `${parent.path}/${name}` }
    parent.children?.push(child)
    return child
  }

  /** What cannot be read keeps the reason, so that nobody's work goes missing unseen. */
  private async orFail(item: Item, action: () => Promise<void>): Promise<void> {
    await action().catch((error) => {
      item.problem = toProblem(error)
      if (item.problem.code === 'grade-too-many-files') throw error
    })
  }
}
