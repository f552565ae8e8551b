// Installs the dependencies when they are missing or stale. It runs before Node 24 is here, so it is plain JavaScript.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('../', import.meta.url)

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = new URL(path, root)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {}
}

const installed = packagesIn('node_modules/.package-lock.json')
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
)

if (!isCurrent) {
  console.error('Installing the dependencies…')
  // `ci` empties node_modules, which Windows refuses once this very script runs on the Node that is in there.
  const command = Object.keys(installed).length > 0 ? 'install --no-save' : 'ci'
  // Through a shell, since npm is a batch file on Windows.
  const { status } = spawnSync(`npm ${command} --include=dev --no-audit --no-fund --loglevel=error`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  })
  process.exitCode = status ?? 1
}
