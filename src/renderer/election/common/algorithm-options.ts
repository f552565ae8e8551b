import type { Option } from '#renderer/ui/option.ts'
import { type AlgorithmChoice, builtInNames, titleOf } from '#shared/election/algorithm-choice.ts'
import { ownAlgorithms } from './own-algorithms.ts'

/** The built-in algorithms, then the user's own. Reactive. */
export function algorithmOptions(): Option<AlgorithmChoice>[] {
  return [...builtInNames, ...ownAlgorithms.value].map((value) => ({ value, label: titleOf(value) }))
}
