import { exportFile, exportPicture, type OpenedFile, safeFileName } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import { csvLine, csvMark } from '#shared/csv.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { traceRows } from '#shared/election/replay/trace-rows.ts'
import type { Scenario } from '#shared/election/scenario.ts'
import { readScenario, savedOf, scenarioExtension, writeScenario } from '#shared/election/scenario-file.ts'
import { toCanvas } from './drawing/canvas-pen.ts'
import { diagramPicture, ringPicture } from './results/pictures.ts'
import type { ShownRun } from './state/shown-run.ts'
import { usePlayer } from './state/store.ts'

const rowsBetweenPauses = 1000

const nameOf = ({ algorithm, size }: Scenario, suffix = ''): string => `${titleOf(algorithm, words)} ${size} ${suffix}`

export async function openScenarioFile(file: OpenedFile): Promise<void> {
  usePlayer().open(readScenario(await file.text()))
}

export function saveScenario(): Promise<boolean> {
  const { runs, form, rival } = usePlayer()
  const name = safeFileName(nameOf(form, rival && titleOf(rival, words)), scenarioExtension)
  return exportFile(name, writeScenario(savedOf(runs.scenarios)))
}

export function saveRing({ replay, step }: ShownRun): Promise<boolean> {
  const picture = ringPicture(replay, step, words, { width: 800, height: 600 }, usePlayer().playback.time)
  return exportPicture(nameOf(replay.result.scenario, t('player.step', { step })), toCanvas(picture))
}

export function saveDiagram({ replay }: ShownRun): Promise<boolean> {
  const size = { width: 1000, height: Math.min(600, 180 + 28 * replay.size) }
  const picture = diagramPicture(replay, words, size, usePlayer().playback.time)
  return exportPicture(nameOf(replay.result.scenario, t('player.diagram.title')), toCanvas(picture))
}

export async function saveTrace({ replay }: ShownRun): Promise<boolean> {
  const { language } = words
  const lines = [csvMark]
  for (const row of traceRows(replay, words)) {
    // A long trace takes seconds, during which the window must still answer.
    if (lines.push(csvLine(row, language)) % rowsBetweenPauses === 0) await new Promise((resume) => setTimeout(resume))
  }
  return exportFile(safeFileName(nameOf(replay.result.scenario, 'trace'), 'csv'), new Blob(lines))
}
