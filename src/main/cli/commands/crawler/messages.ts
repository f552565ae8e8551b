import { formatFacts, printNote, printProblem } from '#main/cli/output.ts'
import type { ProgressLine } from '#main/cli/run-job.ts'
import type { CrawlProgress, CrawlResult } from '#shared/crawler/crawl.ts'
import { canResume, isFinished, wasComplete, whyUnfinished } from '#shared/crawler/finished.ts'
import { columnFacts, describeCause, type FigureName, figureOf } from '#shared/crawler/view.ts'
import { english } from '#shared/wording.ts'

const { t, number } = english
const longWaitSeconds = 20
const maxBadLines = 20

export function describeProgress(progress: CrawlProgress): ProgressLine {
  const { saved, failed, pending, fraction, bitsPerSecond, secondsLeft, paused, retrying, cluster } = progress
  const parts = [
    `${number(saved)} done`,
    failed > 0 && t('crawl.problems.failed', { count: failed }),
    `${number(pending)} to go`,
    cluster && `workers: ${cluster.workers.filter(({ state }) => state === 'working').length}`,
    paused ? 'paused' : retrying ? 'waiting to try again' : english.rate(bitsPerSecond),
    secondsLeft !== undefined && t('crawl.progress.left', { time: english.seconds(Math.ceil(secondsLeft)) }),
  ]
  return { fraction, text: parts.filter(Boolean).join(' · ') }
}

/** A long wait looks like a hang, so this listener says why nothing comes: once for each host, and for each stall. */
export function noteDelays(): (progress: CrawlProgress) => void {
  const [leftAlone, retried] = [new Set<string>(), new Set<string>()]
  let lastStall: string | undefined
  return ({ hosts, retrying, paused, cluster }) => {
    for (const { host, waitSeconds } of hosts) {
      if (waitSeconds < longWaitSeconds || leftAlone.has(host)) continue
      leftAlone.add(host)
      const time = english.seconds(Math.ceil(waitSeconds))
      printNote(`${host} is left alone for ${time} (Retry-After, Crawl-delay or repeated failures).`)
    }
    if (retrying && !retried.has(retrying.host)) {
      retried.add(retrying.host)
      printNote(t('crawl.progress.retrying', { host: retrying.host, cause: english.problem(retrying.problem) }))
      printNote(`  ${t('crawl.progress.mayPass')} Ctrl-C stops, and leaves these links pending.`)
    }
    const stall = paused ?? cluster?.waiting
    if (stall && stall.code !== lastStall) void printProblem(stall)
    lastStall = stall?.code
  }
}

/** Says on standard error what went wrong, and what to do about it. */
export async function notesOn(result: CrawlResult): Promise<void> {
  const { badLines, badLineCount, causes, saved, skipped, pending, failed, failedUnlisted = 0 } = result
  const shown = badLines.slice(0, maxBadLines)
  for (const { line, text, problem } of shown)
    printNote(`${t('crawl.badLines.line')} ${line}: ${english.problem(problem)} (${text})`)
  if (badLineCount > shown.length) printNote(`${number(badLineCount - shown.length)} more lines give no link.`)
  for (const group of causes) {
    const { count, cause, advice, example } = describeCause(group, english)
    printNote([`${count}: ${cause}`, advice, group.count > 1 ? example : group.exampleUrl].filter(Boolean).join('\n  '))
  }
  if (result.pageLimitReached) printNote(`${t('crawl.progress.pageLimit')} Raise --max-pages to analyse them.`)
  if (result.analysers.pagesDone > 0 && saved + failed + skipped + pending === 0)
    printNote('No image was found. Scripts are not run; to look at the pages that are linked to, raise --depth.')
  if (result.discarded) return
  if (failedUnlisted > 0) printNote(`Failures left by an earlier list, and not in this one: ${number(failedUnlisted)}.`)
  if (failed > failedUnlisted) printNote('To request the failed links again, add --retry-failed.')
  const why = whyUnfinished(result)
  if (why) await printProblem(why)
  if (canResume(result)) printNote('Run the same command to resume it.')
}

type Line = [label: string, value: string]

export function summarise(result: CrawlResult): string {
  const { pending, analysers, emulated, folder, cluster } = result
  const line = (name: FigureName, aside?: string): Line => {
    const { label, value } = figureOf(name, result, english)
    return [label, aside ? `${value} (${aside})` : value]
  }
  const status = t(isFinished(result) ? 'ui.status.done' : 'crawl.progress.unfinished')
  const lines: (Line | false)[] = [
    ['Status', wasComplete(result) ? 'Already complete' : status],
    ...columnFacts(result.column, english).map(({ label, value }): Line => [label, value]),
    line('saved', english.bytes(result.bytes)),
    line('failed'),
    line('skipped'),
    pending > 0 && line('pending'),
    analysers.pagesDone > 0 && line('pages'),
    line('elapsed'),
    !wasComplete(result) && line('bandwidth', emulated ? t('ui.emulated').toLowerCase() : undefined),
    folder !== undefined && [t('crawl.figures.folder'), folder],
    ...(cluster?.workers ?? []).map(({ name, files, bytes }): Line => [
      `Worker ${name}`,
      `${number(files)} (${english.bytes(bytes)})`,
    ]),
  ]
  return formatFacts(lines.filter((shown) => shown !== false))
}
