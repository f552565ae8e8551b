// From a click to the next painted frame, as Chromium's Event Timing measures it, on a walk through every screen.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Locator } from '@playwright/test'
import { startServing } from '../../e2e/support/serve.ts'
import { findChromium } from '../../scripts/chromium.ts'
import { median } from '../measure.ts'

/** Chromium does not report a click that took less. */
const floorMilliseconds = 16

const folder = mkdtempSync(join(tmpdir(), 'ringside-bench-'))
const server = await startServing(folder)
const browser = await chromium.launch({ executablePath: findChromium() })
const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1440, height: 900 } })
await page.goto(server.url)
await page.evaluate(`globalThis.clicks = []
  new PerformanceObserver((list) => clicks.push(...list.getEntries().filter((entry) => entry.interactionId).map((entry) => entry.duration)))
    .observe({ type: 'event', durationThreshold: ${floorMilliseconds} })`)

const timings: { name: string; milliseconds: number }[] = []
async function click(role: 'button' | 'link' | 'tab', name: string, then?: Locator): Promise<void> {
  await page
    .getByRole(role, { name: new RegExp(`^${name}`) })
    .first()
    .click()
  await page.waitForTimeout(900)
  timings.push({
    name,
    milliseconds: Math.max(floorMilliseconds, ...(await page.evaluate<number[]>('clicks.splice(0)'))),
  })
  await then?.waitFor()
}
const finished = page.getByRole('status').getByText('Finished')

await page.waitForTimeout(1000)
for (const name of ['Play', 'Pause', 'Step forward', 'Step back', 'Go to the end']) await click('button', name)
await click('tab', 'Lessons')
await click('link', 'Complexity', finished)
await click('button', 'Measure', finished)
await click('link', 'Editor')
await click('button', 'Verify', finished)
await click('link', 'Grading')
await click('link', 'Crawler')
await click('button', 'Start', finished)
for (const name of ['Results', 'Hosts', 'Gallery']) await click('tab', name)
await click('link', 'Network lab')
await click('button', 'Run', finished)
await click('link', 'Q5')
await click('link', 'Q1')
await click('link', 'Testbed')
await click('link', 'History')
await click('button', 'Chang')
await click('button', 'Add to the report')
await click('link', 'Settings')
await click('link', 'Election')
await click('link', 'Player')

const slowest = timings.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, 5)
console.log(`${timings.length} clicks: median ${median(timings.map(({ milliseconds }) => milliseconds))} ms`)
console.log(`Slowest: ${slowest.map(({ name, milliseconds }) => `${name} ${milliseconds} ms`).join(', ')}`)
await browser.close()
await server.stop()
rmSync(folder, { recursive: true })
