// Tells a class's students from the folders of one student's project, so that each has a row.
import type { Problem } from '#shared/problem.ts'
import {
  isArchive,
  isDocument,
  isGroupName,
  isJunk,
  isNobodysName,
  isOnlyAName,
  isOtherArchive,
  isOtherCode,
  isProjectPart,
  readMoodlePath,
  stemOf,
} from './file-names.ts'
import { withoutHelpers } from './helper-files.ts'
import type { Item } from './read-tree.ts'

/** `student` is the path of the owner's folder or file, without any extension. */
export type Work = Item & { student: string }

const maxListed = 6

const isContainer = ({ children, name }: Item): boolean => !!children || isArchive(name) || isOtherArchive(name)
const isWork = ({ source, problem }: Item): boolean => source !== undefined || !!problem
const isCode = (item: Item): boolean => !isContainer(item) && (isWork(item) || isOtherCode(item.name))
const isFromMoodle = ({ name }: Item): boolean => !!readMoodlePath(name)
const contentOf = ({ children = [] }: Item): Item[] => children.filter(({ name }) => !isJunk(name))
const holdsCode = (item: Item): boolean => isWork(item) || isCode(item) || contentOf(item).some(holdsCode)

/** A folder's name, or a file's without its extension. */
export const ownerOf = ({ name, children }: Item): string => (children && !isArchive(name) ? name : stemOf(name))
const mayBeStudent = (item: Item): boolean => !isProjectPart(ownerOf(item))

/** How many of the things in a folder are named as a student's may be, and how many folders as a project's are. */
function census(folder: Item): { containers: number; files: number; projectParts: number } {
  const content = contentOf(folder)
  const containers = content.filter(isContainer)
  const named = containers.filter(mayBeStudent)
  const files = content.filter(isCode).filter(mayBeStudent).length
  // Beside a `ring.ts`, folders with no code in any of them are its annexes.
  const students = files === 0 && content.some(isCode) && !named.some(holdsCode) ? 0 : named.length
  return { containers: students, files, projectParts: containers.length - students }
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
  if (content.some(isFromMoodle)) return true
  const isGroup = isGroupName(ownerOf(folder))
  const loose = content.filter((item) => (isCode(item) || isDocument(item.name)) && isOnlyAName(ownerOf(item)))
  if (isGroup && loose.length >= 3 && loose.filter(isCode).length >= 2) return true

  const { containers, projectParts } = census(folder)
  const withCode = content.filter((item) => isContainer(item) && mayBeStudent(item) && holdsCode(item)).length
  const fewest = content.some(isCode) ? 3 : isGroup ? 1 : 2
  return mayBeStudent(folder) && containers >= 2 && withCode >= fewest && containers > 2 * projectParts
}

/** What was handed in, out of all that lies in a class's folder. */
function handedIn(folder: Item): Item[] {
  const isFlat = census(folder).files >= 2
  return contentOf(folder).filter(
    (item) =>
      (isContainer(item) && (holdsCode(item) || !isNobodysName(ownerOf(item)))) ||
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

const studentOf = (item: Item): string => item.path.slice(0, -item.name.length) + ownerOf(item)

/** The files to grade and those that could not be read, with one item for each student who has neither. */
export function workOfStudents(items: Item[], classes: ReadonlySet<Item>): Work[] {
  const byStudent = Map.groupBy(items, (item) => {
    const moodle = readMoodlePath(item.path)
    return moodle ? `${moodle.student}_${moodle.id}` : studentOf(item)
  })
  return [...byStudent.values()].flatMap((handed) => {
    const own: Item[] = []
    const ofOthers: Work[] = []
    const visit = (item: Item): void => {
      if (isWork(item)) own.push(item)
      if (classes.has(item) || listsStudents(item)) ofOthers.push(...workOfStudents(handedIn(item), classes))
      else contentOf(item).forEach(visit)
    }
    handed.forEach(visit)
    const rows = own.length + ofOthers.length > 0 ? withoutHelpers(own) : [nothingIn(handed)]
    return [...rows.map((item) => ({ ...item, student: studentOf(handed[0]) })), ...ofOthers]
  })
}
