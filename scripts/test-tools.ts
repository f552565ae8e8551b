import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findChromium, findOnPath } from './chromium.ts'

const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get') !== undefined

function succeeds(command: string, timeoutSeconds: number): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return (
    spawnSync(command, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'], timeout: timeoutSeconds * 1000 })
      .status === 0
  )
}

/** Installs what the tests drive. Without nginx or Redis their tests are skipped, except in CI, where they fail. */
export function installTestTools(): void {
  const hasBrowser = (): boolean => findChromium() !== undefined || existsSync(chromium.executablePath())
  if (!hasBrowser() && !succeeds('playwright install chromium', 240))
    console.error('Playwright could not download Chromium.')

  const wanted = {
    chromium: hasBrowser(),
    'nginx-light': findOnPath('nginx'),
    'redis-server': findOnPath('redis-server'),
    openssl: findOnPath('openssl'),
  }
  const missing = Object.entries(wanted).flatMap(([name, found]) => (found ? [] : [name]))
  if (missing.length > 0 && canUseApt) {
    console.log(`Installing ${missing.join(', ')}…`)
    succeeds(`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${missing.join(' ')}`, 600)
  }
  if (!hasBrowser()) throw new Error('The end-to-end tests need Chromium or Chrome: install one, or set CHROMIUM_PATH.')
}
