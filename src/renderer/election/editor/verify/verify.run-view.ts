import { baseName } from '#renderer/shell/files.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { overallVerdict, verifyJob, verifySchema, verifySettings } from '#shared/election/verifier/verify.ts'
import { headlineOf, verdictTones, verifyFigures, verifyNotes } from '#shared/election/verifier/verify-view.ts'
import { settingFacts } from '#shared/settings/display.ts'
import type { RunView } from '#shared/view/run-view.ts'
import { counterexampleFile } from '../verdict/counterexample-file.ts'

export default {
  job: verifyJob,
  route: '/election/editor',
  describe(input, result, words) {
    const asked = verifySchema.parse(input)
    const { algorithm, size, tags = words.t('verifier.settings.tags.placeholder') } = asked
    const name = titleOf(algorithm)
    const listed = (key: 'ids' | 'initiators', choice = asked[key] ?? 'every'): string =>
      Array.isArray(choice) ? choice.join(', ') : words.t(`verifier.settings.${key}.options.${choice}`)
    const isDealt = asked.ids === 'random' || asked.ids === 'sinalgo' || asked.initiators === 'random'
    const seed = isDealt ? String(input.seed ?? '–') : undefined
    const worded = { algorithm: name, ids: listed('ids'), initiators: listed('initiators'), tags, seed }
    return {
      title: words.t('editor.verify.title', { name, size }),
      headline: headlineOf(result, words),
      tone: verdictTones[overallVerdict(result)],
      settings: settingFacts(verifySettings, { ...asked, ...worded }, words),
      figures: verifyFigures(result, words),
      notes: verifyNotes(result, words),
      charts: [],
      tables: [],
      files: [
        ...(typeof algorithm === 'string' ? [] : [{ name: baseName(algorithm.name), text: algorithm.source }]),
        ...result.counterexamples.map(counterexampleFile),
      ],
    }
  },
} satisfies RunView<typeof verifyJob>
