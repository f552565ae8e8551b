import { expectedOf } from '#main/lab/testbed-targets.ts'
import type { Run } from '#shared/lab/run.ts'
import { trueFiguresOf } from './servers.ts'
import { schema, type SurveyData } from './settings.ts'

/** Release 0.1.0 kept no true values. */
export default function upgrade({ truth, rows, servers }: SurveyData & Run, input: unknown): Partial<SurveyData> {
  if (!truth) return {}
  const { workers } = schema.parse(input)
  // Each link went to the worker that was free first.
  const freeAt = Array<number>(workers).fill(0)
  const downloads = rows.flatMap(({ url, host, bytes, seconds, problem }) => {
    const start = Math.min(...freeAt)
    freeAt[freeAt.indexOf(start)] += seconds
    return problem ? [] : { host, expected: expectedOf(truth, url, start, bytes) }
  })
  return {
    servers: servers.map((server) => {
      const expected = downloads.filter(({ host }) => host === server.host).map((own) => own.expected)
      return { ...server, ...trueFiguresOf(expected, server.bytes, workers === 1) }
    }),
  }
}
