import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

export const projectFolder = join(import.meta.dirname, '../..')
export const builtCli = join(projectFolder, 'out/main/cli.js')

/** Starts a command that prints an address first, such as `serve`. */
export async function startServing(
  dataFolder: string,
  command = [process.execPath, builtCli, 'serve', '--no-open'],
  cwd?: string,
) {
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, RINGSIDE_DATA: dataFolder },
  })
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  const ended = once(child, 'exit')
  const [url] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(errors))),
  ])
  return {
    url: url as string,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      await ended
    },
  }
}
