import { titleOfChoice } from '#renderer/election/common/algorithm-options.ts'
import { baseName } from '#renderer/shell/files.ts'
import { verifyJob, verifySchema } from '#shared/election/verifier/verify.ts'
import { describeCounterexample, describeVerdict } from '#shared/election/verifier/wording.ts'
import type { RunView } from '#shared/view/run-view.ts'
import { counterexampleFile, headlineOf, overallVerdict, properties, verdictTones } from '../verdict/verdict-words.ts'
import { scopeOf } from './scope.ts'
import { searchFacts } from './search-facts.ts'

export default {
  job: verifyJob,
  route: '/election/editor',
  describe(input, result, words) {
    const asked = verifySchema.parse(input)
    const { algorithm, ids = 'every', initiators = 'every' } = asked
    const name = titleOfChoice(algorithm)
    const t = (key: string): string => words.t(`editor.verify.${key}`)
    const listed = (group: string, choice: string | number[]): string =>
      Array.isArray(choice) ? choice.join(', ') : t(`${group}.${choice}`)
    const seeded = ids === 'random' || ids === 'sinalgo' || initiators === 'random'
    return {
      title: words.t('editor.verify.title', { name, size: asked.size }),
      headline: headlineOf(result, words),
      tone: verdictTones[overallVerdict(result)],
      settings: [
        { label: t('algorithm'), value: name },
        { label: t('size'), value: words.number(asked.size) },
        { label: t('ids'), value: listed('orders', ids) },
        { label: t('initiators'), value: listed('sets', initiators) },
        ...searchFacts(asked, words),
        { label: t('reduction'), value: words.t(asked.reduction ? 'ui.yes' : 'ui.no') },
        ...(seeded ? [{ label: t('seed'), value: String(input.seed ?? '–') }] : []),
      ],
      figures: [
        ...properties.map((property) => ({
          label: words.t(`editor.${property}`),
          value: describeVerdict(result[property], words.language),
          tone: verdictTones[result[property]],
        })),
        { label: t('stateCount'), value: words.number(result.states) },
        { label: t('time'), value: words.seconds(result.seconds) },
      ],
      notes: [
        ...result.counterexamples.map((found) => describeCounterexample(found, words.language)),
        ...scopeOf(result, words),
      ],
      charts: [],
      tables: [],
      files: [
        ...(typeof algorithm === 'string' ? [] : [{ name: baseName(algorithm.name), text: algorithm.source }]),
        ...result.counterexamples.map(counterexampleFile),
      ],
    }
  },
} satisfies RunView<typeof verifyJob>
