import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app.ts'
import { runsOf } from './support/history.ts'
import { startServer } from './support/loopback.ts'
import { playerOf } from './support/player.ts'
import { startServing } from './support/serve.ts'

test('a crawl that the app’s end cuts short is in History, and is offered until it is finished', async ({
  shell,
  page,
  folder,
}) => {
  test.skip(shell === 'electron', 'It kills and restarts the server')
  let isHolding = true
  const site = await startServer(({ url = '', headers }, response) => {
    if (url === '/robots.txt') response.writeHead(404).end()
    else if (url.startsWith('/third') && headers.authorization !== `Basic ${btoa('ada:s3cret')}`)
      response.writeHead(401).end()
    else if (url !== '/late.svg' || !isHolding) response.end('<svg xmlns="http://www.w3.org/2000/svg"></svg>')
  })
  const data = join(folder, 'data')
  const servers: Awaited<ReturnType<typeof startServing>>[] = []
  async function start(route: string) {
    servers.push(await startServing(data))
    await page.goto(`${servers.at(-1)!.url}#${route}`)
    return servers.at(-1)!
  }
  const { button } = playerOf(page)
  const status = page.getByRole('main').getByRole('status')
  const offer = page.getByRole('region', { name: 'Interrupted crawl' })
  const runs = runsOf(page)
  const journals = () =>
    readdirSync(data, { recursive: true, encoding: 'utf8' })
      .filter((path) => /(input|progress)\.json$/.test(path))
      .map((path) => readFileSync(join(data, path), 'utf8'))

  async function crawl(origin: string) {
    await page.getByRole('radio', { name: 'Paste', exact: true }).check()
    const links = [`${origin}/a.svg`, `${origin}/b.svg`, `${site.origin}/late.svg`]
    await page.getByRole('textbox', { name: 'Links' }).fill(links.join('\n'))
    await button('Start').click()
    await expect.poll(journals).toContainEqual(expect.stringContaining('"saved":2'))
  }

  try {
    mkdirSync(data)
    const first = await start('/crawler/crawl')
    await crawl(site.origin)

    await test.step('a second Ringside leaves a live crawl alone, and finds it once it is dead', async () => {
      await start('/history')
      await expect(page.getByRole('heading', { name: 'No runs yet' })).toBeVisible()
      await page.waitForTimeout(700)
      expect([await offer.count(), await runs.count(), journals().length]).toEqual([0, 0, 2])
      await first.stop('SIGKILL')
      await page.reload()
      await expect(offer).toContainText('with 2 files saved')
      await expect(runs).toHaveText([/2 files.*Interrupted$/])
      await expect(page.getByRole('group', { name: 'Main view' })).toContainText(/^Interrupted · .*2 files/)
      await button('Reopen').click()
      await expect(status).toHaveText('Interrupted')
    })

    await test.step('quitting interrupts it too', async () => {
      await button('Resume the crawl').click()
      await expect(offer).toBeHidden()
      await expect(button('Cancel')).toBeVisible()
      await servers[1].stop()
      await start('/history')
      await expect(runs).toHaveText([/Interrupted$/, /Interrupted$/])
      isHolding = false
      await button('Resume the crawl').click()
      await expect(status).toHaveText('Finished')
    })

    await test.step('a cancelled crawl is not offered, nor a dismissed one', async () => {
      isHolding = true
      await crawl(`${site.origin}/other`)
      await button('Cancel').click()
      await expect(status).toHaveText('Cancelled')
      await crawl(`${site.origin.replace('://', '://ada:s3cret@')}/third`)
      expect(journals().join()).not.toContain('s3cret')
      await servers[2].stop()
      await start('/history')
      await expect(runs).toHaveText([/Interrupted$/, /Cancelled$/, /3 files.*\d$/, /Interrupted$/, /Interrupted$/])
      await button('Do not offer this again').click()
      await expect(offer).toBeHidden()
    })

    await test.step('a comparison says how each run ended', async () => {
      for (const index of [1, 2]) await runs.nth(index).getByRole('checkbox').check()
      await expect(page.getByRole('table', { name: 'Figures' }).getByRole('columnheader')).toHaveText([
        'Figures',
        /^A · Crawl/,
        /^B · Cancelled · Crawl/,
      ])
    })

    await test.step('links that have lost their login are given it again, even after a slip', async () => {
      isHolding = false
      await page.evaluate(() => (location.hash = '/crawler/crawl'))
      await expect(page.getByRole('textbox', { name: 'Links' })).toHaveValue(/^http:\/\/127[^@]*third/)
      await page.getByRole('radio', { name: 'Discard', exact: true }).check()
      await button('Start').click()
      await page.getByRole('tab', { name: 'Problems' }).click()
      for (const password of ['secret', 's3cret']) {
        await expect(page.getByRole('alert')).toContainText(`${site.origin} asks for a login`)
        await expect(page.getByLabel('User name')).toHaveValue('')
        await page.getByLabel('User name').fill('ada')
        await page.getByLabel('Password', { exact: true }).fill(password)
        await button('Continue').click()
      }
      await expect(page.getByRole('term').getByText('Downloaded', { exact: true }).locator('+ dd')).toHaveText('3')
    })
  } finally {
    await Promise.all([site.stop(), ...servers.map((server) => server.stop())])
  }
})
