import { WorkerPool } from '../pool/pool.ts'
import { MemorySink } from '../pool/robots-check.ts'
import type { Outcome, PoolOptions, Task } from '../pool/task.ts'

export const poolDefaults = { workers: 16, perHost: 6, scheduler: 'adaptive', retries: 3 } as const

/** Runs tasks through a pool of their own, and gives each outcome with its cause and body. */
export async function fetchAll(tasks: (string | Task)[], options: Partial<PoolOptions> = {}) {
  const sinks = new Map<Task, MemorySink>()
  const pool = new WorkerPool({
    ...poolDefaults,
    openSink: (task) => sinks.set(task, new MemorySink(1e9)).get(task)!,
    ...options,
    network: { environment: {}, ...options.network },
  })
  try {
    const results = tasks.map(async (given) => {
      const task = typeof given === 'string' ? { url: given } : given
      const outcome = (await pool.fetch(task)) as Outcome
      return { ...outcome, cause: outcome?.problem?.code, body: sinks.get(task)?.body }
    })
    await pool.drain()
    return await Promise.all(results)
  } finally {
    pool.close()
  }
}
