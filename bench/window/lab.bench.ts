// The lab's window under load: how it answers during 3,096 connections, and its memory while it monitors.
// MONITOR_SECONDS=3600 monitors for a real hour, in place of replaying an hour's updates.
/// <reference lib="dom" />
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Browser, chromium, type Page } from '@playwright/test'
import { startServing } from '../../e2e/support/serve.ts'
import { findChromium } from '../../scripts/chromium.ts'
import { median } from '../measure.ts'

const connections = 3096
const updatesInAnHour = 5 * 3600
const realSeconds = Number(process.env.MONITOR_SECONDS ?? 0)

interface Probe {
  tasks: number[]
  clicks: number[]
  socket?: WebSocket
  updates: string[]
}
declare const probe: Probe

/** Runs in the page: notes long tasks, the time from each click to the frame after it, and the latest job updates. */
function installProbe(): void {
  const probe: Probe = { tasks: [], clicks: [], updates: [] }
  Object.assign(window, { probe })
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  })
  addEventListener('click', ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => probe.clicks.push(performance.now() - timeStamp))),
  )
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url)
      probe.socket = this
      this.addEventListener('message', ({ data, isTrusted }) => {
        if (isTrusted && data.includes('"progress"')) probe.updates = [...probe.updates.slice(-19), data]
      })
    }
  }
}

async function withLab(browser: Browser, experiment: string, use: (page: Page) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ringside-bench-'))
  // One near host without limits, so that every connection stays open.
  const profile = { version: 1, preset: 'steady', hosts: [{ latencyMs: 5, jitterMs: 2, megabitsPerSecond: 2 }] }
  writeFileSync(join(folder, 'testbed.json'), JSON.stringify(profile))
  const server = await startServing(folder)
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1440, height: 900 } })
  try {
    await page.addInitScript(installProbe)
    await page.goto(`${server.url}#/crawler/lab/${experiment}`)
    await use(page)
  } finally {
    await page.close()
    await server.stop()
    rmSync(folder, { recursive: true, force: true })
  }
}

const start = (page: Page): Promise<void> => page.getByRole('button', { name: 'Run', exact: true }).click()
const figure = (page: Page, name: string): Promise<string> =>
  page.locator('dt').getByText(name, { exact: true }).locator('+ dd').innerText()

/** Clicks a switch that redraws every chart, for as long as `going` says. */
async function clickWhile(page: Page, label: string, going: () => Promise<boolean>): Promise<void> {
  const box = await page.getByRole('switch', { name: 'Reveal the true values' }).boundingBox()
  if (!box) throw new Error('The switch is not on screen')
  await page.evaluate(() => void Object.assign(probe, { tasks: [], clicks: [] }))
  while (await going()) {
    await page.mouse.click(box.x + 5, box.y + 5)
    await page.waitForTimeout(230)
  }
  const { tasks, clicks } = await page.evaluate(() => ({ tasks: probe.tasks, clicks: probe.clicks }))
  const longest = tasks.length > 0 ? `${Math.max(...tasks).toFixed(0)} ms` : 'under 50 ms'
  const latency = `median ${median(clicks).toFixed(0)} ms, worst ${Math.max(...clicks).toFixed(0)} ms`
  console.log(`${label}: longest task ${longest}; click to frame ${latency} (${clicks.length} clicks)`)
}

async function peak(page: Page): Promise<void> {
  await page.getByLabel('Connections', { exact: true }).fill(String(connections))
  await start(page)
  const cancel = page.getByRole('button', { name: 'Cancel' })
  await cancel.waitFor()
  await clickWhile(page, `During a burst of ${connections} connections`, () => cancel.isVisible())
  console.log(`Sockets open at once: ${await figure(page, 'Maximum')}; errors: ${await figure(page, 'Errors')}`)
  let clicks = 0
  await clickWhile(page, 'Baseline, the same screen at rest', async () => clicks++ < 15)
}

/** Runs in the page: feeds it updates that it has already had, as fast as it takes them. Gives the frames drawn. */
async function replay(count: number): Promise<number> {
  let frames = 0
  for (let index = 0; index < count; index++) {
    probe.socket?.dispatchEvent(new MessageEvent('message', { data: probe.updates[index % probe.updates.length] }))
    // Vue has patched the page once its promises have settled; the charts wait for a frame.
    for (let turn = 0; turn < 10; turn++) await Promise.resolve()
    if (index % 30 === 0)
      frames += await new Promise<number>((drawn) => requestAnimationFrame(() => setTimeout(drawn, 0, 1)))
  }
  return frames
}

async function monitor(page: Page): Promise<void> {
  await page.getByLabel('Duration').fill('7200')
  await page.getByLabel('Interval between downloads').fill('0.01')
  await start(page)
  const session = await page.context().newCDPSession(page)
  const measure = async (label: string): Promise<void> => {
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize } = await session.send('Runtime.getHeapUsage')
    const { nodes } = await session.send('Memory.getDOMCounters')
    console.log(`${label}: heap ${(usedSize / 1e6).toFixed(2)} MB after collection, ${nodes} DOM nodes`)
  }

  await page.waitForTimeout(20_000)
  await measure(`Monitoring for 20 s (${await figure(page, 'Completed')} downloads)`)
  for (const quarter of [1, 2, 3, 4]) {
    if (realSeconds) {
      await page.waitForTimeout(realSeconds * 250)
      await measure(`After ${(quarter * realSeconds) / 4} s more`)
    } else {
      const frames = await page.evaluate(replay, updatesInAnHour / 4)
      await measure(`After ${quarter * 15} minutes’ worth of updates, replayed (${frames} more frames drawn)`)
    }
  }
}

const browser = await chromium.launch({ executablePath: findChromium() })
try {
  await withLab(browser, 'peak', peak)
  await withLab(browser, 'monitor', monitor)
} finally {
  await browser.close()
}
