// Frame times while the gallery scrolls, with 100,000 pictures against 1,000.
import { execFileSync } from 'node:child_process'
import { linkSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { CrawlRecord } from '#main/crawler/storage/record.ts'
import { recordPath } from '#main/crawler/storage/record-format.ts'
import { RecordReader } from '#main/crawler/storage/record-reader.ts'
import { builtCli, startServing } from '../../e2e/support/serve.ts'
import { findChromium } from '../../scripts/chromium.ts'

const frames = 240
const scratch = mkdtempSync(join(tmpdir(), 'ringside-gallery-'))

function testbedPictures(): string[] {
  const out = join(scratch, 'testbed')
  execFileSync(process.execPath, [builtCli, 'crawl', 'testbed', '--max-size', '200KB', '--out', out], {
    stdio: 'ignore',
  })
  const record = new RecordReader(out)
  const { rows } = record.images(0, 1000)
  record.close()
  return rows.map(({ file }) => join(out, file ?? ''))
}

function fillFolder(count: number, pictures: string[]): string {
  const folder = join(scratch, String(count))
  mkdirSync(folder)
  const record = new CrawlRecord(recordPath(folder))
  for (let index = 0; index < count; index++) {
    const file = `${index}.png`
    linkSync(pictures[index % pictures.length], join(folder, file))
    const link = record.add(`http://127.0.0.1/${file}`, 'file', 0, undefined, false)
    record.update(link, { status: 'saved', file, bytes: 1, isImage: true })
  }
  record.flush()
  record.close()
  return folder
}

/** Sorted milliseconds between frames, from the middle of the gallery. A step of 0 drags the scrollbar end to end. */
function scroll(page: Page, step: number): Promise<number[]> {
  return page.getByRole('group', { name: 'Gallery' }).evaluate(
    async (gallery, [count, pixels]) => {
      const { requestAnimationFrame } = gallery.ownerDocument.defaultView ?? {}
      const times: number[] = []
      for (let frame = 0; frame <= count; frame++) {
        gallery.scrollTop = pixels ? gallery.scrollHeight / 2 + frame * pixels : (gallery.scrollHeight * frame) / count
        times.push(await new Promise<number>((resolve) => requestAnimationFrame?.(resolve)))
      }
      return times
        .slice(1)
        .map((time, frame) => time - times[frame])
        .sort((a, b) => a - b)
    },
    [frames, step],
  )
}

const server = await startServing(join(scratch, 'data'))
const browser = await chromium.launch({ executablePath: findChromium() })
try {
  const pictures = testbedPictures()
  const page = await browser.newPage({ locale: 'en', viewport: { width: 1440, height: 900 } })
  await page.goto(`${server.url}#/crawler/crawl`)
  for (const count of [1000, 100_000]) {
    const folder = fillFolder(count, pictures)
    await page.getByRole('button', { name: 'Open a past crawl' }).click()
    await page.getByRole('dialog').getByRole('textbox').fill(folder)
    await page.keyboard.press('Enter')
    await page.getByText(folder, { exact: true }).waitFor()
    await page.getByRole('button', { name: /^0\.png/ }).waitFor()
    for (const [name, step] of [
      ['scrolling 20 px a frame', 20],
      ['dragging the scrollbar', 0],
    ] as const) {
      const gaps = await scroll(page, step)
      const [median, slow] = [0.5, 0.95].map((share) => gaps[Math.floor(frames * share)].toFixed(1))
      console.log(`${count} pictures, ${name}: median frame ${median} ms, 95th percentile ${slow} ms`)
    }
  }
} finally {
  await browser.close()
  await server.stop()
  rmSync(scratch, { recursive: true })
}
