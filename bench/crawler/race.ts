import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { formatTable } from '#main/cli/output.ts'
import { median, timeProcess } from '../measure.ts'
import type { Tool } from './tools.ts'
import { withFolder, type Workload } from './workloads.ts'

export interface Run {
  seconds: number
  /** The pictures found in the folder afterwards, and whether they are all there to the last byte. */
  files: number
  isComplete: boolean
}

/** Times one tool into an empty folder under `parent`. Nothing where it is not installed. */
export function runTool(
  tool: Tool,
  workload: Workload,
  parent?: string,
  timeoutSeconds = 120,
): Promise<Run | undefined> {
  return withFolder(async (out) => {
    const command = await tool.command(workload, out)
    if (!command) return undefined
    const { seconds } = await timeProcess(command, { timeoutSeconds, cwd: out })
    const pictures = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(jpg|png)$/.test(name))
    const bytes = pictures.reduce((sum, name) => sum + statSync(join(out, name)).size, 0)
    return {
      seconds,
      files: pictures.length,
      isComplete: pictures.length === workload.files && bytes === workload.bytes,
    }
  }, parent)
}

/** Prints each tool's median time beside the first tool's. They take turns; one that needs over 10 s runs once. */
export async function race(title: string, workload: Workload, tools: Tool[], parent?: string): Promise<void> {
  const runs = tools.map((): Run[] => [])
  for (let round = 0; round < 3; round++)
    for (const [index, tool] of tools.entries()) {
      if (runs[index][0]?.seconds > 10) continue
      const run = await runTool(tool, workload, parent)
      if (run) runs[index].push(run)
    }

  const times = runs.map((own) => median(own.map(({ seconds }) => seconds)))
  const rows = tools.map(({ name }, index) => {
    if (runs[index].length === 0) return [name, '–', '–', 'not run: not installed']
    const short = runs[index].find(({ isComplete }) => !isComplete)
    const ratio = short ? '–' : `${(times[index] / times[0]).toFixed(2)}×`
    return [name, times[index].toFixed(2), ratio, short ? `incomplete: ${short.files} of ${workload.files}` : 'all']
  })
  console.log(`${title}\n${formatTable(['Tool', 'Seconds', 'Ringside’s speed', 'Files'], rows)}`)
}
