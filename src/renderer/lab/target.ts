import { describeSource } from '#renderer/crawler/source/source.ts'
import { hostName } from '#shared/lab/chart-parts.ts'
import type { ExperimentName, ExperimentResult } from '#shared/lab/experiments.ts'
import type { Settings } from '#shared/lab/view.ts'
import type { Wording } from '#shared/wording.ts'

/** What a run measured, in a few words and without any password. */
export function describeTarget(
  settings: Settings<ExperimentName>,
  run: ExperimentResult<ExperimentName>,
  words: Wording,
): string {
  if ('list' in settings) return describeSource(settings.list, words)
  const { host = '', pathname = '' } = ('url' in run && URL.parse(run.url)) || {}
  return run.truth ? hostName(host, run.truth, words) : host + pathname
}
