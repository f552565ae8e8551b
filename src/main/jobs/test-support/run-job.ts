import { threadPath } from '#test-support/built.ts'
import { runHere } from '../run-here.ts'

/** Runs a job from source and gives its result. */
export async function runJob(job, input, onProgress?) {
  return (await runHere(job, input, { threadPath, onProgress }).completion).result
}
