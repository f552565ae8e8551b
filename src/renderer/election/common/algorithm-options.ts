import type { Option } from '#renderer/ui/option.ts'
import { type AlgorithmChoice, type BuiltInName, builtInNames } from '#shared/election/algorithm-choice.ts'
import { ownAlgorithms } from './own-algorithms.ts'

const titles: Record<BuiltInName, string> = {
  'le-lann': 'Le Lann',
  'chang-roberts': 'Chang–Roberts',
  peterson: 'Peterson',
  'itai-rodeh': 'Itai–Rodeh',
  franklin: 'Franklin',
  'hirschberg-sinclair': 'Hirschberg–Sinclair',
}

/** A built-in algorithm's usual name, or the file's. */
export const titleOfChoice = (choice: AlgorithmChoice): string =>
  typeof choice === 'string' ? titles[choice] : choice.name

/** The built-in algorithms, then the user's own. Reactive. */
export function algorithmOptions(): Option<AlgorithmChoice>[] {
  return [...builtInNames, ...ownAlgorithms.value].map((value) => ({ value, label: titleOfChoice(value) }))
}
