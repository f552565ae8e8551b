import type { JobContext } from '#main/jobs/job.ts'
import { type Testbed, testbedJob } from '#shared/lab/testbed.ts'
import type { TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import type { InputOf } from '#shared/operations.ts'
import { ProblemError } from '#shared/problem.ts'

/**
 * Runs the farm in a thread of its own for as long as `use` takes. A crawl gives its folder as `portKey`, so that it
 * finds the same URLs when resumed, whatever other testbeds have started or ended since.
 */
export async function withTestbed<Result>(
  context: Pick<JobContext<unknown>, 'spawn'>,
  profile: TestbedProfileInput | undefined,
  use: (testbed: Testbed) => Promise<Result>,
  options: Omit<InputOf<typeof testbedJob>, 'profile'> = {},
): Promise<Result> {
  const ready = Promise.withResolvers<Testbed>()
  const farm = context.spawn(testbedJob, { profile, ...options }, ready.resolve)
  const ended = farm.completion.then(() => ready.reject(new ProblemError('job-cancelled')), ready.reject)
  try {
    return await use(await ready.promise)
  } finally {
    farm.cancel()
    await ended
  }
}
