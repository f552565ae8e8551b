import { defaultAlgorithm } from '#renderer/election/common/lessons.ts'
import { type AlgorithmChoice, algorithmChoiceSchema } from '#shared/election/algorithm-choice.ts'
import type { IdOrder } from '#shared/election/scenario.ts'
import { type verifyJob, verifySchema } from '#shared/election/verifier/verify.ts'
import type { InputOf } from '#shared/operations.ts'
import type { Wording } from '#shared/wording.ts'

type VerifyInput = InputOf<typeof verifyJob>

export interface VerifyForm extends Omit<VerifyInput, 'algorithm' | 'ids' | 'initiators'> {
  /** Without it, the file that is shown. */
  algorithm?: AlgorithmChoice
  ids: 'every' | IdOrder | 'typed'
  typedIds: string
  initiators: 'every' | 'all' | 'random' | 'typed'
  typedInitiators: string
}

const { algorithm: _algorithm, seed: _seed, ...defaults } = verifySchema.parse({ algorithm: defaultAlgorithm })

export const defaultForm: VerifyForm = {
  ...defaults,
  ids: 'every',
  typedIds: '3, 1, 4, 2',
  initiators: 'every',
  typedInitiators: '1, 3',
}

export function choiceText(key: 'ids' | 'initiators', choice: string | number[], { t }: Wording): string {
  if (Array.isArray(choice)) return choice.join(', ')
  return t(choice === 'every' ? `verifier.settings.${key}.every` : `election.settings.${key}.options.${choice}`)
}

/** What is not a number stays in the list, for the schema to refuse. */
function chosen<Word>(choice: Word | 'every' | 'typed', typed: string): Word | number[] | undefined {
  if (choice === 'typed') return typed.match(/[^\s,;]+/g)?.map(Number) ?? []
  return choice === 'every' ? undefined : choice
}

export function toInput(form: VerifyForm, algorithm: AlgorithmChoice): VerifyInput {
  const { typedIds, typedInitiators, ...settings } = form
  return {
    ...settings,
    algorithm,
    // The field is hidden while typed ids give the size.
    size: form.ids === 'typed' ? undefined : form.size,
    ids: chosen(form.ids, typedIds),
    initiators: chosen(form.initiators, typedInitiators),
  }
}

export function toForm({ ids, initiators, ...settings }: VerifyInput): VerifyForm {
  return {
    ...defaultForm,
    ...settings,
    algorithm: algorithmChoiceSchema.parse(settings.algorithm),
    ...(Array.isArray(ids) ? { ids: 'typed', typedIds: ids.join(', ') } : { ids: ids ?? 'every' }),
    ...(Array.isArray(initiators)
      ? { initiators: 'typed', typedInitiators: initiators.join(', ') }
      : { initiators: initiators ?? 'every' }),
  }
}
