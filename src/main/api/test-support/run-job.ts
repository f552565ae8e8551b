import { fileURLToPath } from 'node:url'
import { runHere } from '../jobs/run-here.ts'

export const threadPath = fileURLToPath(new URL('../jobs/thread.ts', import.meta.url))

/** Runs a job from source and gives its result. */
export async function runJob(job, input, onProgress?) {
  return (await runHere(job, input, { threadPath, onProgress }).outcome).result
}
