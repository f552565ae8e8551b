import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { CrawlRecord } from '#main/crawler/storage/record.ts'
import { recordPath } from '#main/crawler/storage/record-format.ts'
import { expect, test as base } from './support/app.ts'
import { startServer } from './support/loopback.ts'

const test = base.extend<{ serve: (answer: RequestListener) => Promise<string> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    let server: Awaited<ReturnType<typeof startServer>> | undefined
    await use(async (answer) => (server = await startServer(answer)).origin)
    await server?.stop()
  },
})

const svg = (inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30" fill="teal"/>${inside}</svg>`

function screenOf(page: Page) {
  const gallery = page.getByRole('group', { name: 'Gallery' })
  return {
    gallery,
    tile: (name: string) => gallery.getByRole('button', { name: new RegExp(`^${name}`) }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    tab: (name: string) => page.getByRole('tab', { name }),
    pick: (name: string) => page.getByRole('radio', { name, exact: true }).check(),
    figure: (name: string) => page.getByRole('term').getByText(name, { exact: true }).locator('+ dd'),
    status: page.getByRole('main').getByRole('status'),
    drawnPictures: () =>
      gallery
        .locator('img')
        .evaluateAll((images) => images.filter((image) => (image as HTMLImageElement).naturalWidth > 0).length),
  }
}

test('one click crawls the testbed, through a pause, a reload, a cancel and a resume', async ({ app }) => {
  const { page } = app
  const { button, tab, figure, status, drawnPictures } = screenOf(page)
  await app.go('/crawler/crawl')
  await expect(page.getByText('Emulated network').first()).toBeVisible()
  await button('Start').click()
  await expect.poll(drawnPictures).toBeGreaterThan(0)
  await expect(status).toHaveText('Finished')
  await expect(figure('Saved')).toHaveText('480')

  await page.getByText('Filters and caps').click()
  await page.getByLabel('Largest file').fill('0')
  await expect(page.getByText('“Largest file” must be at least 0.000001.')).toBeVisible()
  await page.getByLabel('Largest file').clear()
  await page.getByLabel('Bandwidth cap').fill('20')
  await button('Start').click()
  await expect(page.getByText(/^[1-9]\d* of 480 links · /)).toBeVisible()
  await button('Pause').click()
  await expect(page.getByText(/^Paused/)).toBeVisible()
  await page.reload()
  await expect(page.getByText(/^Paused/)).toBeVisible()
  await button('Resume').click()
  await expect(button('Pause')).toBeVisible()
  await tab('Hosts').click()
  await expect(page.getByRole('table', { name: 'Hosts' })).toHaveAttribute('aria-rowcount', '33')
  await button('Cancel').click()
  await expect(status).toHaveText('Cancelled')

  await tab('Gallery').click()
  await expect(page.locator('summary').getByText('20 Mbit/s')).toBeVisible()
  await page.getByText('Filters and caps').click()
  await expect(page.getByLabel('Bandwidth cap')).toHaveValue('20')
  await page.getByLabel('Bandwidth cap').clear()
  await button('Resume').click()
  await expect(status).toHaveText('Finished')
  await expect(figure('Saved')).toHaveText('480')
  await expect(figure('Failed')).toHaveText('0')
  await expect(tab('Problems')).toHaveText('Problems')
  const picture = await app.exported(() => button('Save “Bandwidth” as PNG').click())
  expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG')
  await app.expectAccessible()
})

test('a list’s failures are explained, retried and exported, and a fetched script never runs', async ({
  app,
  folder,
  serve,
}) => {
  const { page } = app
  const { button, tab, figure, status, gallery, drawnPictures } = screenOf(page)
  let requested: string[] = []
  let mended = false
  const origin = await serve(({ url = '' }, response) => {
    requested.push(url)
    const script = `<script>document.documentElement.id = 'ran'; fetch('${origin}/ran')</script><image href="${origin}/ran"/>`
    if (url === '/robots.txt') response.end('User-agent: *\nDisallow: /private/')
    else if (url === '/late.svg' && !mended) response.writeHead(404).end()
    else response.end(svg(url === '/script.svg' ? script : ''))
  })
  const out = join(folder, 'out')
  mkdirSync(out)

  await app.go('/crawler/crawl')
  await screenOf(page).pick('File')
  await button('Start').click()
  await expect(page.getByRole('alert')).toContainText('Choose a list first')
  await app.drop('links.csv', `before,after\n${origin}/a.svg,${origin}/b.svg`)
  await expect(page.getByRole('textbox', { name: 'Links' })).toHaveValue(/^before/)
  await button('Start').click()
  await expect(page.getByRole('alert')).toContainText('Several columns of the list hold links: 1 (before), 2 (after)')
  await page.getByLabel('Workers').fill('0')
  await expect(page.getByText('“Workers” must be at least 1.')).toBeVisible()
  await page.getByLabel('Workers').fill('4')

  const lines = ['script.svg', 'late.svg', 'private/a.svg'].map((path) => `${origin}/${path}`)
  await page.getByRole('textbox', { name: 'Links' }).fill([...lines, '<b>not a link</b>'].join('\n'))
  await app.choose(out, () => button('Choose a folder').click())
  await button('Start').click()
  await expect(status).toHaveText('Finished')
  await expect.poll(drawnPictures).toBe(1)
  await gallery.getByRole('button').click()
  const viewed = page.getByRole('dialog').locator('img')
  await expect(viewed).toHaveJSProperty('naturalWidth', 40)
  const address = await viewed.evaluate((image: HTMLImageElement) => image.src)
  await page.keyboard.press('Escape')
  if (address.startsWith('http')) {
    const own = await page.context().newPage()
    await own.goto(address)
    await expect(own.locator('svg')).not.toHaveId('ran')
    await own.close()
  }

  await tab('Problems').click()
  await expect(page.getByRole('list', { name: 'Failures by cause' }).getByRole('listitem')).toHaveCount(2)
  await expect(page.getByRole('listitem').filter({ hasText: 'HTTP 404' })).toContainText('1 failed')
  await expect(page.getByRole('listitem').filter({ hasText: 'robots.txt' })).toContainText('1 skipped')
  await expect(page.getByRole('row', { name: /^4 <b>not a link<\/b> No link/ })).toBeVisible()
  await app.expectAccessible()
  expect(requested).not.toContain('/ran')

  await tab('Results').click()
  await page.getByLabel('Show', { exact: true }).selectOption('Failed')
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveText([/Status/, /late\.svg/])
  await page.getByLabel('Show', { exact: true }).selectOption('All')
  await app.choose(join(folder, 'results.csv'), () => button('Save the results as CSV').click())
  await expect(page.getByText('3 rows saved to results.csv')).toBeVisible()
  expect(readFileSync(join(folder, 'results.csv'), 'utf8')).toContain(`${origin}/late.svg,failed,Not found`)

  mended = true
  requested = []
  await app.choose(out, () => button('Open a past crawl…').click())
  await expect(page.getByText('Producers and consumers')).toBeHidden()
  await expect(status).toHaveText('Finished')
  await button('Retry failed').click()
  await expect(figure('Saved')).toHaveText('2')
  await expect(page.getByRole('row', { name: /Saved.*late\.svg/ })).toBeVisible()
  expect(requested.filter((url) => url !== '/robots.txt')).toEqual(['/late.svg'])
})

test('an unfinished folder says so, and nothing is dropped or failed in it without asking', async ({
  app,
  folder,
  serve,
}) => {
  const { page } = app
  const { button, figure, status, pick } = screenOf(page)
  let isStuck = true
  const origin = await serve(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa('me:se/cret')}`) response.writeHead(401).end()
    else if (!isStuck || url !== '/3.svg') response.end(svg())
  })
  const out = join(folder, 'my pictures')
  mkdirSync(out)
  const links = page.getByRole('textbox', { name: 'Links' })
  const list = [1, 2, 3].map((name) => `${origin.replace('//', '//me:se%2Fcret@')}/${name}.svg`).join('\n')
  await app.go('/crawler/crawl')
  await pick('Paste')
  await links.fill(list)
  await app.choose(out, () => button('Choose a folder').click())
  await button('Start').click()
  await expect(figure('Saved')).toHaveText('2')
  await button('Cancel').click()
  await expect(status).toHaveText('Cancelled')
  isStuck = false

  await app.go('/history/runs')
  await expect(page.getByText(/Unfinished · 2 files/).first()).toBeVisible()
  await button('Reopen').click()
  await expect(status).toHaveText('Cancelled')
  await app.go(`/crawler/crawl?open=${encodeURIComponent(out)}`)
  await expect(status).toHaveText('Unfinished')
  await page.reload()
  await expect(status).toHaveText('Unfinished')

  await links.fill(`${origin}/other.svg`)
  await button('Start').click()
  await expect(page.getByRole('alert')).toContainText('Pending links that this one would drop: 1.')
  await expect(button('Drop them and start')).toBeVisible()
  await button('Finish that crawl').click()
  await expect(page.getByRole('alert')).toContainText('came with a login')
  await app.expectAccessible()
  await page.getByLabel('User name').fill('me')
  await page.getByLabel('Password', { exact: true }).fill('se/cret')
  await button('Continue').click()
  await expect(status).toHaveText('Finished')
  await expect(figure('Saved')).toHaveText('3')

  await app.go('/history/runs')
  await expect(page.getByText(/3 files, .*this run added 1/).first()).toBeVisible()
  await button('Run again').click()
  await expect(page.getByText(/^This folder was already complete/)).toBeVisible()
  await app.go('/history/runs')
  await expect(page.getByText(/Already complete: 3 files/).first()).toBeVisible()

  const [host] = readdirSync(out).filter((name) => name.startsWith('127'))
  rmSync(join(out, host), { recursive: true })
  await app.go(`/crawler/crawl?open=${encodeURIComponent(out)}`)
  await expect(page.getByText(/gone from the folder, or cut short: 3/)).toBeVisible()
  await app.go(`/crawler/crawl?resume=${encodeURIComponent(out)}`)
  await expect(page.getByRole('alert')).toContainText('came with a login')
})

test('a long list is only counted, and a dead server is named without being asked', async ({ app }) => {
  const server = await startServer(() => undefined)
  await server.stop()
  const { button } = screenOf(app.page)
  await app.go('/crawler/crawl')
  await app.drop('long.txt', `${server.origin}/a.jpg\n`.repeat(80_000))
  await expect(app.page.getByText('80,000 lines')).toBeVisible()
  await button('Clear the links').click()
  await app.page.getByRole('textbox', { name: 'Links' }).fill(`${server.origin}/a.jpg`)
  await button('Start').click()
  await expect(app.page.getByText(/^Waiting to try 127\S+ again\. Connection refused/)).toBeVisible()
  await expect(app.page.getByRole('heading', { name: /^Connection refused by 127/ })).toBeVisible()
})

test('a site’s pages feed the workers', async ({ app, serve }) => {
  const { page } = app
  const { button, pick, figure, status } = screenOf(page)
  const pages: Record<string, string> = {
    '/': '<img src="dot.svg" data-src="one.svg"><a href="next">',
    '/next': '<img srcset="small.svg 1x, two.svg 2x"><a href="deeper">',
  }
  let missing = '/two.svg'
  const origin = await serve(({ url = '' }, response) =>
    url in pages
      ? response.writeHead(200, { 'content-type': 'text/html' }).end(pages[url])
      : response.writeHead(url === missing ? 404 : 200).end(svg()),
  )
  await app.go('/crawler/crawl')
  await pick('A site')
  await page.getByLabel('Depth').fill('0')
  await pick('Discard')
  await button('Start').click()
  await expect(status).toHaveText('Finished')
  await expect(page.getByText('Pages: 1 read, 0 waiting')).toBeVisible()
  await expect(figure('Downloaded')).not.toHaveText('0')

  await pick('Addresses')
  await page.getByLabel('Start pages').fill(origin)
  await page.getByLabel('Depth').fill('1')
  await button('Start').click()
  await expect(page.getByText('Pages: 2 read, 0 waiting')).toBeVisible()
  await expect(figure('Failed')).toHaveText('1')
  // Asked for again, the first picture would now fail.
  missing = '/one.svg'
  await button('Retry failed').click()
  await expect(page.getByRole('row', { name: /Downloaded/ })).toHaveText([/one\.svg/, /two\.svg/])
  await app.expectAccessible()
})

test('a gallery of 100,000 pictures draws only those in sight', async ({ app, folder }) => {
  const { page } = app
  const { button, tab, tile, gallery, drawnPictures } = screenOf(page)
  const out = join(folder, 'out')
  mkdirSync(out)
  const record = new CrawlRecord(recordPath(out))
  for (let index = 0; index < 100_000; index++) {
    const file = `${index}.svg`
    const link = record.add(`http://127.0.0.1/${file}`, 'file', 0, undefined, false)
    record.update(link, { status: 'saved', file, bytes: 100, isImage: true })
    // Only where the test stops to look.
    if ((index + 100) % 50_000 < 200) writeFileSync(join(out, file), svg())
  }
  record.flush()
  record.close()

  await app.go('/crawler/crawl')
  await app.choose(out, () => button('Open a past crawl…').click())
  await expect(tile('0.svg')).toBeVisible()
  for (const [fraction, name] of [
    [0.5, '50000.svg'],
    [1, '99999.svg'],
  ] as const) {
    await gallery.evaluate(
      (element, to) => element.scrollTo(0, (element.scrollHeight - element.clientHeight) * to),
      fraction,
    )
    await expect(tile(name)).toBeInViewport()
    await expect.poll(drawnPictures).toBeGreaterThan(20)
    expect(await gallery.locator('*').count()).toBeLessThan(400)
  }
  await tile('99999.svg').press('Enter')
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('dialog', { name: '0.svg' })).toBeVisible()
  await button('Next picture').dblclick()
  await expect(page.getByRole('dialog', { name: '2.svg' })).toBeVisible()
  await page.keyboard.press('Escape')
  await tab('Results').click()
  await page.getByRole('table', { name: 'Results' }).evaluate((element) => element.scrollTo(0, element.scrollHeight))
  await expect(page.getByRole('row', { name: /99999\.svg/ })).toBeVisible()
})

test.describe('in French, in the smallest window', () => {
  test.use({ golden: true, viewport: { width: 1024, height: 640 } })

  test('a folder of the first release claims no more than it knows, and its causes are whole', async ({ app }) => {
    const { page } = app
    const { button, tab, status } = screenOf(page)
    const crawls = join(app.dataFolder, 'crawls')
    const [name] = readdirSync(crawls)
    await app.go(`/crawler/crawl?open=${encodeURIComponent(join(crawls, name))}`)
    await expect(status).toHaveText('Inachevé')
    await expect(page.getByText(/sans noter si sa liste a été lue/)).toBeVisible()
    await expect(button('Reprendre')).toBeVisible()
    for (const part of ['Résultats', 'Problèmes']) {
      await tab(part).click()
      await expect(page.getByRole('tabpanel').getByText('Introuvable (HTTP 404).')).toBeVisible()
      await app.expectLegible(`past crawl, ${part}`)
    }
    await button('Utiliser ce dossier').click()
    await expect(page.getByText(name, { exact: true })).toBeVisible()
  })
})
