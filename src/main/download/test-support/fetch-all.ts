import { MemorySink } from '../pool/memory-sink.ts'
import type { PoolOptions } from '../pool/options.ts'
import { WorkerPool } from '../pool/pool.ts'
import type { Task, TaskResult } from '../pool/task.ts'

export const poolDefaults = { workers: 16, perHost: 6, scheduler: 'adaptive', retries: 3 } as const

/** Runs tasks through a pool of their own, and gives each result with its cause and body. */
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
      const result = (await pool.fetch(task)) as TaskResult
      return { ...result, cause: result?.problem?.code, body: sinks.get(task)?.body }
    })
    await pool.drain()
    return await Promise.all(results)
  } finally {
    pool.close()
  }
}
