import { shallowRef } from 'vue'
import { words } from '#renderer/shell/wording.ts'
import type { Option } from '#renderer/ui/option.ts'
import { type AlgorithmChoice, builtInNames, titleOf } from '#shared/election/algorithm-choice.ts'

export type OwnAlgorithm = Exclude<AlgorithmChoice, string>

/** The user's own algorithms, which every picker lists after the built-in ones. Listing one does not run it. */
export const ownAlgorithms = shallowRef<readonly OwnAlgorithm[]>([])

/** Lists an algorithm, in place of any of the same name. */
export function offerAlgorithm({ name, source }: OwnAlgorithm): void {
  const others = ownAlgorithms.value.filter((own) => own.name !== name)
  ownAlgorithms.value = [...others, { name, source }].sort((a, b) => a.name.localeCompare(b.name))
}

export function withdrawAlgorithm(name: string): void {
  ownAlgorithms.value = ownAlgorithms.value.filter((own) => own.name !== name)
}

/** The same algorithm, with the text last offered under its name. */
export function latestVersion(choice: AlgorithmChoice): AlgorithmChoice {
  return typeof choice === 'string' ? choice : (ownAlgorithms.value.find((own) => own.name === choice.name) ?? choice)
}

export function isSameAlgorithm(a: AlgorithmChoice, b: AlgorithmChoice): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a.name === b.name && a.source === b.source
}

/** The built-in algorithms, then the user's own. Reactive. */
export function algorithmOptions(): Option<AlgorithmChoice>[] {
  return [...builtInNames, ...ownAlgorithms.value].map((value) => ({ value, label: titleOf(value, words) }))
}
