import type { Problem } from '#shared/problem.ts'
import { readMoodlePath } from './file-names.ts'
import type { Item } from './read-tree.ts'
import { ownerOf, type Work } from './students.ts'

/** A file to grade, or one that should have been. Its names are those of its `GradeRow`. */
export interface HandIn {
  file: string
  label: string
  group: string
  source?: string
  problem?: Problem
}

type Names = Pick<HandIn, 'label' | 'group'>

const isWithin = (path: string, folder: Item): boolean => `${path}/`.startsWith(`${folder.path}/`)
const below = (path: string, folder: Item): string => path.slice(folder.path.length + 1)
const joined = (...parts: string[]): string => parts.filter(Boolean).join('/')

/** `classes` has all that was given, each with the class that it holds, if any. */
function namesByPlace({ path, student }: Work, classes: Map<Item, Item | undefined>): Names {
  const isAlone = classes.size === 1
  const holders = [...classes].filter(([given]) => isWithin(path, given))
  const [given, itsClass] = holders.find(([, found]) => found) ?? holders[0]
  if (itsClass && student.startsWith(`${itsClass.path}/`)) {
    // Two classes may each have a “group 1”.
    const prefix = isAlone ? '' : [...classes.values()].filter(Boolean).length > 1 ? given.path : given.name
    return { label: joined(prefix, below(path, itsClass)), group: joined(prefix, below(student, itsClass)) }
  }
  const folder = given.path.slice(0, -given.name.length - 1)
  const group = folder && !given.children ? folder : joined(folder, ownerOf(given))
  return { label: (isAlone && below(path, given)) || path, group }
}

/** Gives the names of a path that is Moodle's. Students of the same name are told apart by its number. */
function moodleNamer(work: Item[]): (path: string) => Names | undefined {
  const byStudent = Map.groupBy(
    work.flatMap(({ path }) => readMoodlePath(path) ?? []),
    ({ student }) => student,
  )
  return (path) => {
    const found = readMoodlePath(path)
    if (!found) return undefined
    const { student, id, rest } = found
    const group = byStudent.get(student)?.some((other) => other.id !== id) ? `${student} (${id})` : student
    return { label: joined(group, rest), group }
  }
}

/** Numbers each name that it has been given before. */
function numberer(): (name: string) => string {
  const counts = new Map<string, number>()
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count === 1 ? name : `${name} (${count})`
  }
}

/** A file that was given twice counts once. Two that differ under one name, as an archive allows, are numbered. */
export function nameHandIns(work: Work[], classes: Map<Item, Item | undefined>): HandIn[] {
  const distinct = [...Map.groupBy(work, ({ path }) => path).values()].flatMap((copies) =>
    copies.filter(({ source }, at) => copies.findIndex((copy) => copy.source === source) === at),
  )
  const namesInMoodle = moodleNamer(distinct)
  const [uniqueFile, uniqueLabel] = [numberer(), numberer()]
  return distinct.map((item) => {
    const { path, source, problem } = item
    const { label, group } = namesInMoodle(path) ?? namesByPlace(item, classes)
    const shortened =
      problem?.values?.path === path ? { ...problem, values: { ...problem.values, path: label } } : problem
    return { file: uniqueFile(path), label: uniqueLabel(label), group, source, problem: shortened }
  })
}
