// What the name of a file or folder tells of it.
import { builtInNames } from '#shared/election/algorithm-choice.ts'

const isTooling = (name: string): boolean => /\.(d|config|test|spec)\.[mc]?[jt]s$/i.test(name)

export const isSource = (name: string): boolean => /\.m?[jt]s$/i.test(name) && !isTooling(name)
/** A browser names a second download `class.tar (1).gz`. */
export const isArchive = (name: string): boolean => /\.(zip|tgz|tar|tar[^.]*\.gz)$/i.test(name)
export const isOtherArchive = (name: string): boolean => /\.(rar|7z|zipx|t[bx]z2?|tar\.(xz|bz2|zst))$/i.test(name)
export const isJunk = (name: string): boolean => /^(\.|__MACOSX$|node_modules$)/.test(name)

const otherCode =
  /\.(c[jt]s|[jt]sx|m?[jt]s\.(?!map$)\w+|java|class|jar|py|ipynb|c|cc|cpp|cs|go|rs|kt|scala|ml|hs|rb|php|pml)$/i
/** Code that cannot be graded: in another language, or saved as `ring.ts.txt`. */
export const isOtherCode = (name: string): boolean => otherCode.test(name) && !isTooling(name)
export const isDocument = (name: string): boolean => /\.(pdf|docx?|odt|rtf|txt|pages)$/i.test(name)

/** Without its extension, or its two in `.tar.gz` and `.ts.txt`. */
export const stemOf = (name: string): string => name.replace(/(\.(tar[^.]*|m?[jt]s))?\.\w+$/i, '')

const projectWords = new Set(
  `src source sources code lib bin dist build out target test tests doc docs example examples exemple exemples asset assets
  resource resources ressources img image images figure figures screenshots captures data result results resultats
  main index util utils helper helpers coverage types java js ts python sinalgo crawler algo algos algorithm algorithms
  algorithme algorithmes ring anneau election elections report rapport compte rendu readme lisezmoi notes sujet enonce
  handout bonus question ex exo exercise exercice part partie v version final finale old backup`.split(/\s+/),
)
/** The words of the algorithms' names, which are surnames too. */
const authorWords = new Set(builtInNames.flatMap((name) => [...name.split('-'), name.replaceAll('-', '')]))

const wordsOf = (stem: string): string[] =>
  stem
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? []
const isSubjectWord = (word: string): boolean => projectWords.has(word) || authorWords.has(word)
const isMadeOf = (stem: string, isWord: (word: string) => boolean): boolean =>
  wordsOf(stem).length > 0 && wordsOf(stem).every(isWord)

/** Whether it names a part of a project, as `src` and `2-algorithm` do, rather than a student. */
export const isProjectPart = (stem: string): boolean => isMadeOf(stem, isSubjectWord)
/** As `sujet` is, and the surname of an algorithm's author is not. */
export const isNobodysName = (stem: string): boolean => isMadeOf(stem, (word) => projectWords.has(word))
/** As `ada_lovelace` is, and `tp2_ring` is not. */
export const isOnlyAName = (stem: string): boolean => isMadeOf(stem, (word) => !isSubjectWord(word))
export const isGroupName = (stem: string): boolean => /^(td|g|gr|grp|groupe?|section|classe?)$/.test(wordsOf(stem)[0])

export interface MoodlePath {
  student: string
  id: string
  /** What the student handed in. */
  rest: string
}

/** Moodle's download has `Ada Lovelace_1234_assignsubmission_file_/ring.ts`, with or without the `_` or the `/`. */
export function readMoodlePath(path: string): MoodlePath | undefined {
  const found = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)/s.exec(path)
  return found ? { student: found[1], id: found[2], rest: found[3] } : undefined
}
