import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

export interface Timing {
  seconds: number
  status: number | null
  stdout: string
  stderr: string
}

/** The built command, as the start of an argument list. */
export const ringside = [process.execPath, fileURLToPath(new URL('../out/main/cli.js', import.meta.url))]

/** Times a whole process, and ends it if it passes `timeoutSeconds`. */
export async function timeProcess(
  [program, ...args]: string[],
  { cwd = '.', timeoutSeconds = 300 } = {},
): Promise<Timing> {
  const start = performance.now()
  const child = spawn(program, args, { cwd, timeout: timeoutSeconds * 1000, stdio: ['ignore', 'pipe', 'pipe'] })
  const exit = new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject))
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), exit])
  return { seconds: (performance.now() - start) / 1000, status, stdout, stderr }
}

/** The same with the peak resident memory, which GNU time reports. */
export async function timeWithMemory(command: string[], options = {}): Promise<Timing & { megabytes: number }> {
  const timing = await timeProcess(['time', '--format', '%M', ...command], options)
  return { ...timing, megabytes: (Number(timing.stderr.trim().split('\n').at(-1)) * 1024) / 1e6 }
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export async function isInstalled(program: string): Promise<boolean> {
  return (await timeProcess(['sh', '-c', 'command -v "$0"', program])).status === 0
}
