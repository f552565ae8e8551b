import type { RunDescription, RunView } from '#renderer/history/run-view.ts'
import { baseName, safeFileName } from '#renderer/shell/files.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { describeOutcome, outcomeTone } from '#shared/election/outcome.ts'
import { Replay } from '#shared/election/replay/replay.ts'
import { electJob } from '#shared/election/run.ts'
import { figureFacts, scenarioFacts, verdictNotes } from '#shared/election/run-facts.ts'
import { scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import type { Wording } from '#shared/wording.ts'
import { toSvg } from './drawing/svg-pen.ts'
import { messagesBesideTheory, messagesOverTime } from './results/charts.ts'
import { diagramPicture, fitsOnePicture, ringPicture } from './results/pictures.ts'

/** Small, so that its lettering stays legible in half a page's width. */
const inReport = { width: 420, height: 300 }

function drawingsOf(replay: Replay, words: Wording): RunDescription['drawings'] {
  const step = replay.length
  const diagramTitle = fitsOnePicture(replay) ? 'player.diagram.title' : 'player.diagram.opening'
  return [
    { title: words.t('player.ring.title', { step }), svg: toSvg(ringPicture(replay, step, words, inReport)) },
    { title: words.t(diagramTitle), svg: toSvg(diagramPicture(replay, words, inReport)) },
  ]
}

export default {
  job: electJob,
  route: '/election/player',
  describe(_input, result, words) {
    const { scenario, size } = result
    const { algorithm } = scenario
    const title = words.t('player.runTitle', { name: titleOf(algorithm, words), size })
    const replay = result.trace && new Replay(result)
    return {
      title,
      headline: describeOutcome(result, words),
      tone: outcomeTone(result),
      settings: scenarioFacts(result, words),
      figures: figureFacts(result, words),
      notes: verdictNotes(result, words),
      charts: [replay && messagesOverTime(replay, words), messagesBesideTheory(result, words)].filter(
        (chart) => chart !== undefined,
      ),
      tables: [],
      // History describes every run that it lists, and draws only the one in hand.
      get drawings() {
        return replay && drawingsOf(replay, words)
      },
      files: [
        { name: safeFileName(title, scenarioExtension), text: writeScenario(scenario) },
        ...(typeof algorithm === 'string' ? [] : [{ name: baseName(algorithm.name), text: algorithm.source }]),
      ],
    }
  },
} satisfies RunView<typeof electJob>
