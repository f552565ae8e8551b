// 3,096 connections at once, run as the window runs it: in a thread, while the main thread must stay free to answer.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { fileURLToPath } from 'node:url'
import type { PeakData } from '#experiments/peak/settings.ts'
import { runInThread } from '#main/jobs/run-in-thread.ts'
import { startNginx } from '#test-support/nginx.ts'
import { withFolder } from '../crawler/workloads.ts'

const connections = 3096
const threadPath = fileURLToPath(new URL('../../out/main/thread.js', import.meta.url))

await withFolder(async (root) => {
  writeFileSync(join(root, 'a.jpg'), Buffer.alloc(50_000))
  const nginx = await startNginx({ root, server: 'limit_rate 10000;' })
  const delay = monitorEventLoopDelay({ resolution: 1 })
  const reports: number[] = []
  delay.enable()
  const input = { url: `${nginx.origins[0]}/a.jpg`, connections }
  const job = runInThread('lab.peak', input, { threadPath }, () => reports.push(performance.now()))
  const { maxOpen, errors, points } = (await job.completion.finally(nginx.stop)).result as PeakData
  delay.disable()
  const allOpen = points.find((point) => point.maxOpen === maxOpen)?.seconds ?? NaN
  const longestGap = Math.max(...reports.slice(1).map((time, index) => time - reports[index]))
  console.log(`${maxOpen} of ${connections} open at once after ${allOpen.toFixed(2)} s, with ${errors} errors`)
  console.log(`Longest stall of the main thread: ${(delay.max / 1e6).toFixed(0)} ms (a click is allowed 100 ms)`)
  console.log(`Longest wait for fresh figures: ${longestGap.toFixed(0)} ms (they are due every 200 ms)`)
})
