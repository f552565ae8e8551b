// Retakes the README's pictures from the built app.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { startServing } from '../e2e/support/serve.ts'
import { findChromium } from './chromium.ts'

const folder = mkdtempSync(join(tmpdir(), 'ringside-'))
const server = await startServing(folder)
const browser = await chromium.launch({ executablePath: findChromium() })

const pictures = [
  { name: 'election', route: '/election/player', button: 'Play', seconds: 4, colorScheme: 'light' },
  { name: 'editor', route: '/election/editor', seconds: 2, colorScheme: 'dark' },
  { name: 'crawl', route: '/crawler/crawl', button: 'Start', seconds: 1.8, colorScheme: 'dark' },
  { name: 'lab', route: '/crawler/lab/sweep', button: 'Run', seconds: 16, colorScheme: 'light' },
] as const

for (const picture of pictures) {
  const page = await browser.newPage({
    locale: 'en-GB',
    colorScheme: picture.colorScheme,
    viewport: { width: 1440, height: 860 },
  })
  await page.goto(`${server.url}#${picture.route}`)
  await page.waitForTimeout(1500)
  if ('button' in picture) await page.getByRole('button', { name: picture.button, exact: true }).click()
  await page.waitForTimeout(picture.seconds * 1000)
  // The scratch folder's path says nothing to a reader.
  for (const section of await page.locator('aside section', { hasText: folder }).all())
    await section.evaluate((shown) => shown.remove())
  await page.screenshot({ path: join(import.meta.dirname, `../docs/pictures/${picture.name}.png`) })
  await page.close()
}

await browser.close()
await server.stop()
rmSync(folder, { recursive: true })
