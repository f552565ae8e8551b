import { promises as dns } from 'node:dns'
import type * as z from 'zod'
import { networkOf, type NetworkSettings } from '#main/download/settings.ts'
import { toLink } from '#main/download/target.ts'
import type { Job, JobContext } from '#main/jobs/job.ts'
import type { ListSource } from '#shared/crawler/list.ts'
import { fetchSettingsSchema } from '#shared/crawler/settings.ts'
import { isOperated } from '#shared/lab/operator.ts'
import { type Finding, maxLinks, type Run } from '#shared/lab/run.ts'
import type { CommonSettings, ListSettings, UrlSettings } from '#shared/lab/settings.ts'
import type { Testbed, TestbedTruth } from '#shared/lab/testbed.ts'
import { ProblemError } from '#shared/problem.ts'
import { validate } from '#shared/validate.ts'
import { machineTimes, wasMachineFull } from './session/limit-watch.ts'
import { Session } from './session/session.ts'
import { secondsSince } from './session/statistics.ts'
import { withTestbed } from './testbed/with-testbed.ts'

/** How an experiment measures. `data` is asked for several times a second while `run` lasts, then once more. */
export interface Procedure<Data> {
  run(): Promise<void>
  /** From 0 to 1. */
  fraction(): number
  data(isFinal: boolean): Data
  summarise(data: Data): Finding<string>[]
}

type SetUp<Settings, Target, Data> = (
  session: Session,
  settings: Settings,
  target: Target,
  truth?: TestbedTruth,
) => Procedure<Data>

interface OnTestbed<Settings, Target> {
  /** Chooses what to download from the testbed. */
  pick(testbed: Testbed, settings: Settings): Target
  /** Has it serve HTTPS. */
  secure?: boolean
}

/** What is known before an experiment starts. */
interface Ground extends Partial<Pick<Run, 'badLines' | 'badLineCount' | 'truth'>> {
  remarks?: Finding[]
  network?: NetworkSettings
}

const reportMilliseconds = 200
const badLinesKept = 100

async function conduct<Settings extends CommonSettings, Target, Data>(
  { signal, report, systemProxy }: JobContext<Data & Run>,
  settings: Settings,
  setUp: SetUp<Settings, Target, Data>,
  target: Target,
  { truth, badLines = [], badLineCount = 0, remarks = [], network }: Ground = {},
): Promise<Data & Run> {
  const { operator, connectSeconds, idleSeconds, userAgent, caFile } = settings
  const fetching = fetchSettingsSchema.parse({ connectSeconds, idleSeconds, userAgent })
  const session = new Session({
    signal,
    network: { ...(await networkOf({ ...fetching, caFile }, { systemProxy })), ...network },
    isFree: (hostname) => !!truth || isOperated(hostname, operator),
  })
  session.remarks.push(...remarks)
  const procedure = setUp(session, settings, target, truth)
  const start = performance.now()
  const snapshot = (isFinal = false): Data & Run => ({
    ...procedure.data(isFinal),
    seconds: secondsSince(start),
    fraction: isFinal && !signal.aborted ? 1 : Math.min(1, procedure.fraction()),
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
  await procedure.run().finally(() => clearInterval(reporting))
  if (truth && wasMachineFull(machine, machineTimes())) session.remarks.push({ code: 'busy-machine' })
  const result = snapshot(true)
  const summary = procedure.summarise(result)
  const nothing: Finding = { code: result.downloads > 0 ? 'too-little' : 'nothing-measured' }
  return { ...result, summary: summary.length > 0 ? summary : [nothing], notes: session.notes }
}

function groundOf({ truth, certificate }: Testbed): Ground {
  // The farm listens on IPv4 only, and Windows takes seconds to say so of the other address of `localhost`.
  const lookup: NetworkSettings['lookup'] = (name) => dns.lookup(name, { all: true, family: 4 })
  return { truth, network: { direct: true, lookup, extraAuthorities: certificate ? [certificate] : [] } }
}

async function readLinks(list: ListSource, signal: AbortSignal): Promise<[urls: string[], ground: Ground]> {
  const { readList } = await import('#main/download/lists/read-list.ts')
  const urls: string[] = []
  const ground: Required<Omit<Ground, 'truth' | 'network'>> = { badLines: [], badLineCount: 0, remarks: [] }
  for await (const { links, badLines } of readList(list)) {
    signal.throwIfAborted()
    ground.badLineCount += badLines.length
    ground.badLines.push(...badLines.slice(0, badLinesKept - ground.badLines.length))
    if (urls.push(...links) <= maxLinks) continue
    urls.length = maxLinks
    ground.remarks.push({ code: 'list-cut', values: { count: maxLinks } })
    break
  }
  if (urls.length === 0) throw new ProblemError('list-empty')
  return [urls, ground]
}

function conductOnTestbed<Settings extends CommonSettings, Target, Data>(
  context: JobContext<Data & Run>,
  settings: Settings,
  setUp: SetUp<Settings, Target, Data>,
  { pick, secure }: OnTestbed<Settings, Target>,
): Promise<Data & Run> {
  const use = async (testbed: Testbed): Promise<Data & Run> =>
    conduct(context, settings, setUp, pick(testbed, settings), groundOf(testbed))
  return withTestbed(context, settings.profile, use, { secure })
}

/** The job of an experiment on one file. */
export function urlExperiment<Settings extends UrlSettings, Data>(
  schema: z.ZodType<Settings>,
  setUp: SetUp<Settings, string, Data>,
  onTestbed: OnTestbed<Settings, string>,
): Job<Data & Run, Data & Run> {
  return async (input, context) => {
    const settings = validate(schema, input)
    if (settings.url === 'testbed') return conductOnTestbed(context, settings, setUp, onTestbed)
    const url = toLink(settings.url)
    if (!url) throw new ProblemError('lab-bad-url', { url: settings.url.replace(/[^\s/]*@/, '').slice(0, 200) })
    return conduct(context, settings, setUp, url)
  }
}

/** The job of an experiment on a list. */
export function listExperiment<Settings extends ListSettings, Data>(
  schema: z.ZodType<Settings>,
  setUp: SetUp<Settings, string[], Data>,
  onTestbed: OnTestbed<Settings, string[]>,
): Job<Data & Run, Data & Run> {
  return async (input, context) => {
    const settings = validate(schema, input)
    if (settings.list.kind === 'testbed') return conductOnTestbed(context, settings, setUp, onTestbed)
    return conduct(context, settings, setUp, ...(await readLinks(settings.list, context.signal)))
  }
}
