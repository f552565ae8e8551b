import { promises as dns } from 'node:dns'
import { toLink } from '#main/download/lists/link.ts'
import { networkOf } from '#main/download/network/network-settings.ts'
import type { NetworkSettings } from '#main/download/settings.ts'
import type { JobContext } from '#main/jobs/job.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { type CommonSettings, type ListSettings, maxLinks, type Run, type UrlSettings } from '#shared/lab/experiment.ts'
import type { Finding } from '#shared/lab/findings.ts'
import { isOperated } from '#shared/lab/operator.ts'
import type { Testbed, TestbedTruth } from '#shared/lab/testbed.ts'
import { ProblemError } from '#shared/problem.ts'
import { machineTimes, wasMachineFull } from './session/limit-watch.ts'
import { type Experiment, Session } from './session/session.ts'
import { secondsSince } from './session/statistics.ts'
import { withTestbed } from './testbed/with-testbed.ts'

type Context<Data> = JobContext<Data & Run>
type SetUp<Target, Data> = (session: Session, target: Target, truth?: TestbedTruth) => Experiment<Data>

/** What is known before an experiment starts. */
interface Ground extends Partial<Pick<Run, 'badLines' | 'badLineCount' | 'truth'>> {
  remarks?: Finding[]
  network?: NetworkSettings
}

const reportMilliseconds = 200
const badLinesKept = 100

async function conduct<Target, Data>(
  { signal, report, systemProxy }: Context<Data>,
  { operator, connectSeconds, idleSeconds, userAgent, caFile }: CommonSettings,
  setUp: SetUp<Target, Data>,
  target: Target,
  { truth, badLines = [], badLineCount = 0, remarks = [], network }: Ground = {},
): Promise<Data & Run> {
  const fetching = fetchSettingsSchema.parse({ connectSeconds, idleSeconds, userAgent })
  const session = new Session({
    signal,
    network: { ...(await networkOf({ ...fetching, caFile }, { systemProxy })), ...network },
    isFree: (hostname) => !!truth || isOperated(hostname, operator),
  })
  session.remarks.push(...remarks)
  const experiment = setUp(session, target, truth)
  const start = performance.now()
  const snapshot = (isFinal = false): Data & Run => ({
    ...experiment.data(isFinal),
    seconds: secondsSince(start),
    fraction: isFinal && !signal.aborted ? 1 : Math.min(1, experiment.fraction()),
    downloads: session.downloads,
    failures: session.failures,
    errorPageBytes: session.errorPageBytes,
    badLines,
    badLineCount,
    truth,
    summary: [],
    notes: [],
  })

  report(snapshot)
  const reporting = setInterval(() => report(snapshot), reportMilliseconds)
  const machine = machineTimes()
  await experiment.run().finally(() => clearInterval(reporting))
  if (truth && wasMachineFull(machine, machineTimes())) session.remarks.push({ code: 'busy-machine' })
  const result = snapshot(true)
  const summary = experiment.summarise(result)
  const nothing: Finding = { code: result.downloads > 0 ? 'too-little' : 'nothing-measured' }
  return { ...result, summary: summary.length > 0 ? summary : [nothing], notes: session.notes }
}

function groundOf({ truth, certificate }: Testbed): Ground {
  // The farm listens on IPv4 only, and Windows takes seconds to say so of the other address of `localhost`.
  const lookup: NetworkSettings['lookup'] = (name) => dns.lookup(name, { all: true, family: 4 })
  return { truth, network: { direct: true, lookup, extraAuthorities: certificate ? [certificate] : [] } }
}

/** Runs an experiment on the user's URL, or on the one that `pick` chooses from the testbed. */
export function conductOnUrl<Data>(
  context: Context<Data>,
  settings: UrlSettings,
  pick: (testbed: Testbed) => string,
  setUp: SetUp<string, Data>,
  { secure = false } = {},
): Promise<Data & Run> {
  if (settings.url === 'testbed')
    return withTestbed(
      context,
      settings.profile,
      async (testbed) => conduct(context, settings, setUp, pick(testbed), groundOf(testbed)),
      { secure },
    )
  const url = toLink(settings.url)
  if (!url) throw new ProblemError('lab-bad-url', { url: settings.url.replace(/[^\s/]*@/, '').slice(0, 200) })
  return conduct(context, settings, setUp, url)
}

/** Runs an experiment on the user's list, or on the one that `pick` makes from the testbed. */
export async function conductOnList<Data>(
  context: Context<Data>,
  settings: ListSettings,
  pick: (testbed: Testbed) => string[],
  setUp: SetUp<string[], Data>,
): Promise<Data & Run> {
  if (settings.list.kind === 'testbed')
    return withTestbed(context, settings.profile, async (testbed) =>
      conduct(context, settings, setUp, pick(testbed), groundOf(testbed)),
    )
  const { readList } = await import('#main/download/lists/read-list.ts')
  const urls: string[] = []
  const ground: Required<Omit<Ground, 'truth' | 'network'>> = { badLines: [], badLineCount: 0, remarks: [] }
  for await (const { links, badLines } of readList(settings.list)) {
    context.signal.throwIfAborted()
    ground.badLineCount += badLines.length
    ground.badLines.push(...badLines.slice(0, badLinesKept - ground.badLines.length))
    if (urls.push(...links) <= maxLinks) continue
    urls.length = maxLinks
    ground.remarks.push({ code: 'list-cut', values: { count: maxLinks } })
    break
  }
  if (urls.length === 0) throw new ProblemError('list-empty')
  return conduct(context, settings, setUp, urls, ground)
}
