// The player in Chromium: how soon it shows a ring, its longest task while playing, and how fast it goes back.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { playerOf } from '../../e2e/support/player.ts'
import { startServing } from '../../e2e/support/serve.ts'
import { findChromium } from '../../scripts/chromium.ts'
import { median } from '../measure.ts'

const playedMilliseconds = 4000
const backSteps = 30

const milliseconds = (value: number): string => `${value.toFixed(0)} ms`

async function timeFirstRing(page: Page, url: string): Promise<void> {
  await page.goto(url, { waitUntil: 'commit' })
  const shown = await page.evaluate<number>(`new Promise((resolve) => {
    const look = () => document.querySelector('[role=application] canvas') ? resolve(performance.now()) : requestAnimationFrame(look)
    look()
  })`)
  console.log(`First ring: ${milliseconds(shown)} after navigation, in a browser just launched`)
}

/** Runs in the page. Chromium reports every task of more than 50 ms. */
const watchFrames = `new Promise((resolve) => {
  const tasks = []
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((entry) => entry.duration)))
  observer.observe({ type: 'longtask' })
  const start = performance.now()
  let frames = 0
  const count = (now) => {
    frames++
    if (now - start < ${playedMilliseconds}) return requestAnimationFrame(count)
    observer.disconnect()
    resolve({ tasks, frames })
  }
  requestAnimationFrame(count)
})`

async function timePlaying(page: Page, algorithm: string, speed: number): Promise<void> {
  const { button, choose, settled } = playerOf(page)
  await choose('Algorithm', algorithm)
  await choose('Speed', `× ${speed}`)
  await settled()
  await button('Go to the start').click()
  const watched = page.evaluate<{ tasks: number[]; frames: number }>(watchFrames)
  await button('Play').dispatchEvent('click')
  const { tasks, frames } = await watched
  await button('Go to the start').click()
  const longest = tasks.length > 0 ? `, the longest ${milliseconds(Math.max(...tasks))}` : ''
  const rate = ((frames * 1000) / playedMilliseconds).toFixed(0)
  console.log(`${algorithm}, 200 processes, × ${speed}: ${rate} frames/s, ${tasks.length} tasks over 50 ms${longest}`)
}

/** Runs in the page: from moving the timeline back by `by` steps until the next frame has been drawn. */
const goBack = (by: number): string => `new Promise((resolve) => {
  const timeline = document.querySelector('input[type=range]')
  const start = performance.now()
  timeline.value -= ${by}
  timeline.dispatchEvent(new Event('input'))
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
})`

async function timeGoingBack(page: Page): Promise<void> {
  const { button, choose, field, settled, timeline } = playerOf(page)
  await choose('Algorithm', 'Itai–Rodeh')
  await page.getByText('Timing', { exact: true }).click()
  await field('Budget, in steps').fill('100000')
  await field('Tags from 1 to').fill('1')
  await settled()
  await button('Go to the end').click()
  const steps = await timeline.inputValue()
  for (const by of [1, 3000]) {
    const times: number[] = []
    while (times.length < backSteps) times.push(await page.evaluate<number>(goBack(by)))
    const figures = `${milliseconds(median(times))} (median), ${milliseconds(Math.max(...times))} at worst`
    console.log(`Back by ${by} in a run of ${steps} steps, to the next frame: ${figures}`)
  }
}

const dataFolder = mkdtempSync(join(tmpdir(), 'ringside-bench-'))
const server = await startServing(dataFolder)
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1440, height: 900 } })
  await timeFirstRing(page, server.url)
  await playerOf(page).field('Processes').fill('200')
  for (const algorithm of ['Chang–Roberts', 'Le Lann', 'Hirschberg–Sinclair'])
    for (const speed of [1, 16]) await timePlaying(page, algorithm, speed)
  await timeGoingBack(page)
} finally {
  await browser.close()
  await server.stop()
  rmSync(dataFolder, { recursive: true, force: true })
}
