import { execSync } from 'node:child_process'
import { join } from 'node:path'

export const projectFolder = join(import.meta.dirname, '../..')

// Threads and commands run from the build, since only the bundler finds algorithms and experiments by their folders.
export const threadPath = join(projectFolder, 'out/main/thread.js')
export const cliPath = join(projectFolder, 'out/main/cli.js')

/** Vitest's global setup, so that a test run by hand never meets a stale build. */
export function setup(): void {
  execSync('npm run -s build', {
    cwd: projectFolder,
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  })
}
