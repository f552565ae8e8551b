// Every check, in turn. All of them run even after a failure, so that one run tells the whole story.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { installTestTools } from './test-tools.ts'

const root = join(import.meta.dirname, '..')
// Vitest builds the app first, for Playwright too.
const steps = ['npm run -s lint', 'npm run -s typecheck', 'vitest run', 'playwright test']

installTestTools()
const failed = steps.filter((step) => {
  console.log(`\n> ${step}`)
  const startedAt = performance.now()
  const { status } = spawnSync(step, { cwd: root, shell: true, stdio: 'inherit' })
  console.log(`< ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((performance.now() - startedAt) / 1000)} s`)
  return status !== 0
})

if (failed.length > 0) console.error(`\nFailed: ${failed.join('; ')}`)
process.exitCode = failed.length > 0 ? 1 : 0
