import { setTimeout as sleep } from 'node:timers/promises'
import { loadJob } from '#main/jobs/registry.ts'
import { runHere } from '#main/jobs/run-here.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'
import { View } from '#shared/lab/view.ts'
import { english } from '#shared/wording.ts'
import { threadPath } from '#test-support/built.ts'
import { loadExperiments } from '../experiments.ts'

const experiments = await loadExperiments()

export const listOf = (urls: string[]) => ({ kind: 'text', text: urls.join('\n') })
export const codesOf = (findings) => findings.map(({ code }) => code)
export const errorOf = (measured: number, truth: number) => Math.abs(measured / truth - 1)

export async function measure(name: string, input: object, onProgress?) {
  return runJob(await loadJob(`lab.${name}`), input, onProgress)
}

/** A handler that answers after a while, with all its bytes at once. */
export const after =
  (milliseconds: number, bytes = 1000) =>
  async (_, response) => {
    await sleep(milliseconds)
    response.end(Buffer.alloc(bytes))
  }

/** Serves that many requests at once, and answers the others with 503. */
export function limitedTo(limit: number, milliseconds: number) {
  let serving = 0
  return async (request, response) => {
    if (serving >= limit) return void setTimeout(() => response.writeHead(503).end(), milliseconds)
    serving++
    await after(milliseconds, 50_000)(request, response)
    serving--
  }
}

export async function cancelled(name: string, input: object, when) {
  const job = runHere(await loadJob(`lab.${name}`), input, {
    threadPath,
    onProgress: (progress) => when(progress) && job.cancel(),
  })
  return (await job.completion).result
}

export const operator = ['127.0.0.1']
export const errorPage = (_, response) => response.writeHead(404).end(Buffer.alloc(200_000))
export const valuesOf = ({ summary }, code: string) => summary.find((finding) => finding.code === code)?.values
export const textOf = (name: string, { summary }) => summary.map(viewOf(name).sentence).join(' ')

export const viewOf = (name: string, settings = {}) => new View(name, settings, english)

/** A column of the experiment's results, or of its CSV file. */
export function columnOf(name: string, result, title: string, table: 'table' | 'exported' = 'table') {
  const { columns, rows } = experiments.find((one) => one.name === name)!.view[table]!(result, viewOf(name))
  return rows.map(columns.find((column) => column.title === title)!.value)
}
