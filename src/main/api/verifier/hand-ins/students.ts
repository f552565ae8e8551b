// Tells a class's students from the folders of one student's project, so that each has a row.
import type { Problem } from '../../../../shared/problem.ts'
import {
  isArchive,
  isDocument,
  isJunk,
  isOtherArchive,
  isOtherCode,
  isProjectPart,
  readMoodlePath,
  stemOf,
} from './file-names.ts'
import type { Item } from './read-tree.ts'

const maxListed = 6

const isContainer = ({ children, name }: Item): boolean => !!children || isArchive(name) || isOtherArchive(name)
const isWork = ({ source, problem }: Item): boolean => source !== undefined || !!problem
const isCode = (item: Item): boolean => !isContainer(item) && (isWork(item) || isOtherCode(item.name))
const isFromMoodle = ({ name }: Item): boolean => !!readMoodlePath(name)
const contentOf = ({ children = [] }: Item): Item[] => children.filter(({ name }) => !isJunk(name))

/** A folder's name, or a file's without its extension. */
export const ownerOf = ({ name, children }: Item): string => (children && !isArchive(name) ? name : stemOf(name))
const mayBeStudent = (item: Item): boolean => !isProjectPart(ownerOf(item))

/** How many of the things in a folder are named as a student's may be, and how many folders as a project's are. */
function census(folder: Item): { containers: number; files: number; projectParts: number } {
  const content = contentOf(folder)
  const containers = content.filter(isContainer)
  const named = containers.filter(mayBeStudent).length
  return {
    containers: named,
    files: content.filter(isCode).filter(mayBeStudent).length,
    projectParts: containers.length - named,
  }
}

function findSeveralStudents(folder: Item, fewestFiles: number): Item | undefined {
  if (readMoodlePath(folder.path)) return undefined
  const content = contentOf(folder)
  if (content.some(isFromMoodle)) return folder
  const { containers, files, projectParts } = census(folder)
  if ((containers >= 2 || containers + files >= fewestFiles) && containers + files > projectParts) return folder
  // An archive often holds one folder, which holds the rest.
  const [only, other] = content.filter((item) => isContainer(item) || isCode(item))
  return only && !other ? findSeveralStudents(only, fewestFiles) : undefined
}

/** The folder whose children are the students, unless `given` is one student's. What comes alone is seldom that. */
export function findClass(given: Item, isAlone: boolean): Item | undefined {
  const found = findSeveralStudents(given, isAlone ? 2 : 5)
  if (found || !isAlone || readMoodlePath(given.path)) return found
  const { containers, files, projectParts } = census(given)
  return containers + files > projectParts ? given : undefined
}

/** Such as one of a class's tutorial groups. */
function listsStudents(folder: Item): boolean {
  if (readMoodlePath(folder.path)) return false
  const content = contentOf(folder)
  const { containers, projectParts } = census(folder)
  const fewest = content.some(isCode) ? 3 : 2
  return content.some(isFromMoodle) || (mayBeStudent(folder) && containers >= fewest && containers > 2 * projectParts)
}

/** What was handed in, out of all that lies in a class's folder. */
function handedIn(folder: Item): Item[] {
  const isFlat = census(folder).files >= 2
  return contentOf(folder).filter(
    (item) =>
      isContainer(item) ||
      isCode(item) ||
      isFromMoodle(item) ||
      (isFlat && isDocument(item.name) && mayBeStudent(item)),
  )
}

const filesIn = (item: Item): Item[] => item.children?.flatMap(filesIn) ?? [item]

/** Stands for a student who has nothing to grade, and says what there is instead. */
function nothingIn(items: Item[]): Item {
  const [{ name, path, children }] = items
  const files = items.flatMap(filesIn).toSorted((a, b) => Number(isCode(b)) - Number(isCode(a)))
  const names = [...new Set(files.map((file) => file.name))]
  const found = names.slice(0, maxListed).join(', ') + (names.length > maxListed ? '…' : '')
  const problem: Problem =
    names.length === 0
      ? { code: 'grade-empty', values: { path } }
      : { code: children ? 'grade-other-files' : 'grade-other-file', values: { path, found } }
  return { name, path, problem }
}

/** The files to grade and those that could not be read, with one item for each student who has neither. */
export function workOfStudents(items: Item[], classes: ReadonlySet<Item>): Item[] {
  const workIn = (item: Item): Item[] => [
    ...(isWork(item) ? [item] : []),
    ...(classes.has(item) || listsStudents(item)
      ? workOfStudents(handedIn(item), classes)
      : contentOf(item).flatMap(workIn)),
  ]
  const byStudent = Map.groupBy(items, (item) => {
    const moodle = readMoodlePath(item.path)
    return moodle ? `${moodle.student}_${moodle.id}` : item.path.slice(0, -item.name.length) + ownerOf(item)
  })
  return [...byStudent.values()].flatMap((own) => {
    const work = own.flatMap(workIn)
    return work.length > 0 ? work : [nothingIn(own)]
  })
}
