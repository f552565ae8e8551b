import type { RunView } from '#renderer/history/run-view.ts'
import { baseName } from '#renderer/shell/files.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { overallVerdict, verifyJob, verifySchema, verifySettings } from '#shared/election/verifier/verify.ts'
import { headlineOf, verdictTones, verifyFigures, verifyNotes } from '#shared/election/verifier/verify-view.ts'
import { settingFacts } from '#shared/settings/display.ts'
import { counterexampleFile } from '../verdict/counterexample-file.ts'
import { choiceText } from './verify-form.ts'

export default {
  job: verifyJob,
  route: '/election/editor',
  describe(input, result, words) {
    const asked = verifySchema.parse(input)
    const { algorithm, size, ids = 'every', initiators = 'every' } = asked
    const name = titleOf(algorithm, words)
    const isDealt = ids === 'random' || ids === 'sinalgo' || initiators === 'random'
    const worded = {
      algorithm: name,
      ids: choiceText('ids', ids, words),
      initiators: choiceText('initiators', initiators, words),
      tags: asked.tags ?? words.t('verifier.settings.tags.placeholder'),
      seed: isDealt ? String(input.seed ?? '–') : undefined,
    }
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
