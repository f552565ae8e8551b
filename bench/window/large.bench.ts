// Large inputs through the window, from the click to the result on screen, beside the same job on the command line.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Locator } from '@playwright/test'
import { playerOf } from '../../e2e/support/player.ts'
import { startServing } from '../../e2e/support/serve.ts'
import { findChromium } from '../../scripts/chromium.ts'
import { withSmall } from '../crawler/workloads.ts'
import { ringside, timeProcess } from '../measure.ts'

await withSmall(async ({ folder, list }) => {
  const server = await startServing(join(folder, 'data'))
  const browser = await chromium.launch({ executablePath: findChromium() })
  const page = await browser.newPage({
    locale: 'en-GB',
    permissions: ['clipboard-write'],
    viewport: { width: 1440, height: 900 },
  })
  const { button, field, choose, counts } = playerOf(page)
  const finished = page.getByRole('status').getByText('Finished')
  const go = (route: string): Promise<unknown> => page.goto(`${server.url}#${route}`)

  async function compare(title: string, command: string, start: string, end: Locator): Promise<void> {
    const { seconds, status, stderr } = await timeProcess([...ringside, ...command.split(' ')], { cwd: folder })
    if (status !== 0) throw new Error(stderr)
    await button(start).click()
    const startedAt = performance.now()
    await button('Cancel').waitFor()
    // Polled closely, since Playwright's own waits back off to half a second.
    while (!(await end.isVisible())) await page.waitForTimeout(50)
    const inWindow = (performance.now() - startedAt) / 1000
    console.log(
      `${title}: command ${seconds.toFixed(2)} s, window ${inWindow.toFixed(2)} s, ${(inWindow / seconds).toFixed(2)}×`,
    )
  }

  await go('/election/player')
  await choose('Algorithm', 'Franklin')
  await field('Processes').fill('400000')
  await compare(
    'Franklin on 400,000',
    'elect franklin --size 400000 --seed 1',
    'Run',
    counts.first().getByText(/\d,\d{3},\d{3}/),
  )

  await go('/election/complexity')
  await finished.waitFor()
  await field('Runs per point').fill('400')
  const all = 'le-lann chang-roberts peterson itai-rodeh franklin hirschberg-sinclair'
  await compare(
    'Sweep of 16,800 rings',
    `sweep ${all} --sizes 4,8,16,32,64,128,256 --runs 400 --seed 1`,
    'Measure',
    finished,
  )

  await go('/election/editor')
  await page.getByRole('tab', { name: 'Full search' }).click()
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption({ label: 'Peterson' })
  await field('Size').fill('7')
  await compare('Verifying Peterson on every ring of 7', 'verify peterson --size 7', 'Verify', finished)

  await go('/crawler/crawl')
  await page.getByRole('radio', { name: 'Paste' }).check()
  await page.getByRole('textbox').first().focus()
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(readFileSync(list, 'utf8'))})`)
  await page.keyboard.press('ControlOrMeta+V')
  await compare('Crawling 20,000 × 20 KB', `crawl ${list} --out files`, 'Start', finished)

  await browser.close()
  await server.stop()
})
