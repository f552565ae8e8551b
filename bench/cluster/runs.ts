import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { startRedis } from '#test-support/redis.ts'
import { type Run, runTool } from '../crawler/race.ts'
import { ours, type Tool } from '../crawler/tools.ts'
import type { Workload } from '../crawler/workloads.ts'
import { ringside } from '../measure.ts'

/** Times the coordinator's whole process, with a fresh server and fresh workers that are already waiting. */
export async function runCluster(workload: Workload, size: number, workerFlags: string[] = []): Promise<Run> {
  const redis = await startRedis(() => ['--appendonly', 'yes'])
  const stops = [redis.stop]
  const tool: Tool = {
    name: 'Cluster',
    async command(_, out) {
      const joining = Array.from({ length: size }, (_, index) => {
        const args = ['worker', '--queue', redis.address, '--out', join(out, `worker-${index}`), ...workerFlags]
        const worker = spawn(ringside[0], [ringside[1], ...args], { stdio: ['ignore', 'ignore', 'pipe'] })
        const closed = once(worker, 'close')
        stops.unshift(async () => void (worker.kill() && (await closed)))
        return once(worker.stderr, 'data')
      })
      await Promise.all(joining)
      return ours('--queue', redis.address).command(workload, out)
    },
  }
  try {
    return complete(await runTool(tool, workload))
  } finally {
    for (const stop of stops) await stop()
  }
}

export const runLocal = async (workload: Workload): Promise<Run> => complete(await runTool(ours(), workload))

function complete(run: Run | undefined): Run {
  if (!run?.isComplete) throw new Error(`The crawl saved only ${run?.files} files`)
  return run
}
