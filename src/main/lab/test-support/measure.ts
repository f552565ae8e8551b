import { setTimeout as sleep } from 'node:timers/promises'
import { loadJob } from '#main/jobs/registry.ts'
import { runJob } from '#main/jobs/test-support/run-job.ts'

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
