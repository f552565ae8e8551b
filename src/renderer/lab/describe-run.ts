import { describeSource } from '#renderer/crawler/source/source.ts'
import { badLineTable } from '#shared/crawler/view.ts'
import type { FailureGroup, Run } from '#shared/lab/run.ts'
import type { RunSettings } from '#shared/lab/settings.ts'
import { hostName } from '#shared/lab/view.ts'
import type { AnyTableSpec, TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'

/** What a run measured, in a few words and without any password. */
export function describeTarget(settings: RunSettings, run: Run, words: Wording): string {
  if ('list' in settings) return describeSource(settings.list, words)
  const { host = '', pathname = '' } = URL.parse(run.url ?? '') ?? {}
  return run.truth ? hostName(host, run.truth, words) : host + pathname
}

/** What did not run or did not arrive. A table with nothing to say is left out. */
export function troubleTables(run: Run, words: Wording): AnyTableSpec[] {
  const title = (name: string): string => words.t(`lab.columns.${name}`)
  const failed: TableSpec<FailureGroup> = {
    title: words.t('lab.failures'),
    rows: run.failures,
    columns: [
      { key: 'count', title: title('count'), value: (group) => group.count, numeric: true, width: 0.7 },
      { key: 'status', title: title('status'), value: (group) => words.t(`lab.statuses.${group.status}`) },
      { key: 'cause', title: title('cause'), value: (group) => words.problem(group.problem), width: 4 },
      { key: 'example', title: title('example'), value: (group) => group.exampleUrl, width: 2.5 },
    ],
  }
  return [failed, badLineTable(run, words)].filter(({ rows }) => rows.length > 0)
}
