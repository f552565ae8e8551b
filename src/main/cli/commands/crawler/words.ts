import { formatFacts, printNote, printProblem } from '#main/cli/output.ts'
import type { ProgressLine } from '#main/cli/run-job.ts'
import type { CrawlProgress, CrawlResult, HostRow } from '#shared/crawler/crawl.ts'
import { canResume, isFinished, wasComplete, whyUnfinished } from '#shared/crawler/finished.ts'
import { formatBytes, formatNumber, formatRate, formatSeconds } from '#shared/units.ts'

const count = (value: number): string => formatNumber(value, 'en', 0)

export function describeProgress(progress: CrawlProgress): ProgressLine {
  const { saved, failed, pending, fraction, bitsPerSecond, secondsLeft, paused, retrying } = progress
  const parts = [
    `${count(saved)} done`,
    failed > 0 && `${count(failed)} failed`,
    `${count(pending)} to go`,
    progress.cluster && `workers: ${progress.cluster.workers.filter(({ state }) => state === 'working').length}`,
    paused ? 'paused' : retrying ? 'waiting to try again' : formatRate(bitsPerSecond),
    secondsLeft !== undefined && `${formatSeconds(Math.ceil(secondsLeft))} left`,
  ]
  return { fraction, text: parts.filter(Boolean).join(' · ') }
}

const longWaitSeconds = 20

/** Says once for each host why nothing comes from it, since a long wait looks like a hang. */
export function noteLongWaits(hosts: HostRow[], noted: Set<string>): void {
  for (const { host, waitSeconds } of hosts) {
    if (waitSeconds < longWaitSeconds || noted.has(host)) continue
    noted.add(host)
    printNote(
      `${host} is left alone for ${formatSeconds(Math.ceil(waitSeconds))} (Retry-After, Crawl-delay or repeated failures).`,
    )
  }
}

/** Says once for each host that the crawl has nothing left to do but wait for it. */
export async function noteRetrying({ retrying }: CrawlProgress, noted: Set<string>): Promise<void> {
  if (!retrying || noted.has(retrying.host)) return
  noted.add(retrying.host)
  const { english } = await import('#shared/wording.ts')
  printNote(`Waiting to try ${retrying.host} again. ${english.problem(retrying.problem)}`)
  printNote('  The fault may pass, so this can take a few minutes. Ctrl-C stops, and leaves these links pending.')
}

/** Says on standard error what went wrong, and what to do about it. */
export async function notesOn(result: CrawlResult): Promise<void> {
  const { badLines, badLineCount, causes, pageLimitReached, saved, skipped, pending, failed, discarded } = result
  const { failedUnlisted = 0 } = result
  if (badLineCount + causes.length > 0) {
    const { english } = await import('#shared/wording.ts')
    const shown = badLines.slice(0, 20)
    for (const { line, text, problem } of shown) printNote(`Line ${line}: ${english.problem(problem)} (${text})`)
    if (badLineCount > shown.length) printNote(`${count(badLineCount - shown.length)} more lines give no link.`)
    for (const group of causes) {
      printNote(`${count(group.count)} ${group.status}: ${english.problem(group.problem)}`)
      printNote(`  ${english.advice(group.problem) ?? ''}\n  ${group.count > 1 ? 'Such as ' : ''}${group.exampleUrl}`)
    }
  }
  if (pageLimitReached) printNote('Some pages were left out: raise --max-pages to analyse them.')
  if (result.analysers.pagesDone > 0 && saved + failed + skipped + pending === 0)
    printNote('No image was found. Scripts are not run; to look at the pages that are linked to, raise --depth.')
  if (discarded) return
  if (failedUnlisted > 0) printNote(`Failures left by an earlier list, and not in this one: ${count(failedUnlisted)}.`)
  if (failed > failedUnlisted) printNote('To request the failed links again, add --retry-failed.')
  const why = whyUnfinished(result)
  if (why) await printProblem(why)
  if (canResume(result)) printNote('Run the same command to resume it.')
}

export function summarise(result: CrawlResult): string {
  const { saved, failed, skipped, pending, bytes, seconds, bitsPerSecond, folder, analysers, column } = result
  const facts: ([string, string] | false)[] = [
    ['Status', wasComplete(result) ? 'Already complete' : isFinished(result) ? 'Finished' : 'Unfinished'],
    column !== undefined && ['Column', column.header ? `${column.position} (${column.header})` : `${column.position}`],
    [result.discarded ? 'Downloaded' : 'Saved', `${count(saved)} (${formatBytes(bytes)})`],
    ['Failed', count(failed)],
    ['Skipped', count(skipped)],
    pending > 0 && ['Pending', count(pending)],
    analysers.pagesDone > 0 && ['Pages', count(analysers.pagesDone)],
    ['Time', formatSeconds(seconds)],
    !wasComplete(result) && ['Bandwidth', formatRate(bitsPerSecond) + (result.emulated ? ' (emulated network)' : '')],
    folder !== undefined && ['Folder', folder],
    ...(result.cluster?.workers ?? []).map(({ name, files, bytes }): [string, string] => [
      `Worker ${name}`,
      `${count(files)} (${formatBytes(bytes)})`,
    ]),
  ]
  return formatFacts(facts.filter((fact) => fact !== false))
}
