import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'
import { cliPath } from '#test-support/built.ts'

export function startRingside(args: string[], options = {}) {
  return spawn(process.execPath, [cliPath, ...args], options)
}

/** Runs the command to its end. `json` parses what it printed. */
export async function ringside(args: string[], options = {}) {
  const child = startRingside(args, options)
  const exit = new Promise((resolve) => child.on('close', resolve))
  const [stdout, stderr, status] = await Promise.all([text(child.stdout!), text(child.stderr!), exit])
  return {
    stdout,
    stderr,
    status,
    get json() {
      return JSON.parse(stdout)
    },
  }
}
