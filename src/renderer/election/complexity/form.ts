import { readCountList } from '#shared/count-list.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import type { IdOrder, Model } from '#shared/election/scenario.ts'
import { type SweepInitiators, type SweepInput, sweepSchema } from '#shared/election/sweep.ts'
import { initiatorsText } from '#shared/election/sweep-table.ts'
import type { Wording } from '#shared/wording.ts'
import { latestVersion } from '../common/own-algorithms.ts'

/** Lists are kept as they were typed. */
export interface SweepForm {
  algorithms: AlgorithmChoice[]
  sizes: string
  tags: string
  ids: IdOrder[]
  initiators: string
  /** Null while the field is empty. */
  runs: number | null
  seed: number | null
  model: Model
}

/** Either language's words are understood, so a form survives a change of language. */
const initiatorWords: [RegExp, SweepInitiators][] = [
  [/^(all|tous|n)$/i, 'all'],
  [/^(random|hasard|al[ée]atoires?)$/i, 'random'],
]

export function formOf(input: SweepInput, words: Wording): SweepForm {
  const { algorithms, sizes, tags = [], ids, initiators, runs, seed, ...model } = sweepSchema.parse(input)
  const typed = initiators.map((item) => initiatorsText(item, words)).join(', ')
  return { algorithms, sizes: sizes.join(', '), tags: tags.join(', '), ids, initiators: typed, runs, seed, model }
}

const lists = ['algorithms', 'sizes', 'tags', 'ids', 'initiators'] as const

/** What to write under each list that cannot be used as it stands. */
export function listErrorsOf(input: SweepInput, words: Wording): Partial<Record<(typeof lists)[number], string>> {
  const wrong = lists.filter((list) => !sweepSchema.shape[list].safeParse(input[list]).success)
  return Object.fromEntries(wrong.map((list) => [list, words.t(`complexity.settings.${list}.error`)]))
}

/** A list that can be read in two ways gives nothing that could run. */
function itemsOf(text: string): string[] {
  const { items, doubt } = readCountList(text)
  return doubt ? [] : items
}

export function inputOf({ algorithms, sizes, tags, ids, initiators, runs, seed, model }: SweepForm): SweepInput {
  return {
    ...model,
    algorithms: algorithms.map(latestVersion),
    sizes: itemsOf(sizes).map(Number),
    tags: tags.trim() ? itemsOf(tags).map(Number) : undefined,
    ids,
    initiators: itemsOf(initiators).map(
      (item) => initiatorWords.find(([word]) => word.test(item))?.[1] ?? Number(item),
    ),
    runs: runs ?? undefined,
    seed: seed ?? undefined,
  }
}
