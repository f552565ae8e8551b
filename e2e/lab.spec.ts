import { hash } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/app.ts'

const runButton = (page: Page) => page.getByRole('button', { name: 'Run', exact: true })
const summary = (page: Page) => page.getByRole('region', { name: 'Summary' })
const figure = (page: Page, name: string) => page.locator('dt').getByText(name, { exact: true }).locator('+ dd')

async function run(page: Page, experiment: string, fields: Record<string, string> = {}) {
  await page.getByRole('navigation', { name: 'Experiments' }).getByRole('link', { name: experiment }).click()
  await expect(page.getByRole('button', { name: /Try it on the testbed|Start measuring/ })).toBeVisible()
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text)
  await runButton(page).click()
  await expect(summary(page)).toBeVisible({ timeout: 40_000 })
}

async function expectCharts(page: Page, titles: string[]) {
  for (const title of titles) await expect(page.getByRole('img', { name: new RegExp(`^${title}`) })).toBeVisible()
}

const smallFarm = {
  preset: 'steady',
  images: 24,
  hosts: [20, 30, 40, 50].map((latencyMs, index) => ({
    latencyMs,
    megabitsPerSecond: 40,
    largestBytes: 100_000,
    maxConnections: index === 1 ? 40 : null,
  })),
}

test('each experiment runs on the testbed, and its run can be exported and reopened', async ({ app }) => {
  const { page } = app
  await app.drop('farm.json', JSON.stringify(smallFarm))
  await expect(page.getByRole('table', { name: 'Hosts' })).toHaveAttribute('aria-rowcount', '5')
  await page.getByRole('link', { name: 'Network lab' }).click()

  await run(page, 'Q1 Trace', { 'Read buffers (bytes)': '1,024; 65536' })
  await expectCharts(page, ['Phases of one download', 'Bytes over time', 'Effect of the buffer size'])
  const [, firstByte] = /first byte came (.+?) after/.exec(await summary(page).innerText())!
  await expect(page.getByRole('heading', { name: `(first byte: ${firstByte})` })).toBeVisible()
  await expect(page.getByText(/^True/)).toHaveCount(0)
  await page.getByRole('switch', { name: 'Reveal the true values' }).check()
  await expect(figure(page, 'Wait for the server')).toContainText(/True: 50\sms/)
  await expect(figure(page, 'During the transfer')).toContainText(/True: 40\sMbit\/s/)
  const picture = await app.exported(() => page.getByRole('button', { name: 'Save “Bytes over time” as PNG' }).click())
  expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG')

  await run(page, 'Q2 Monitor', { Duration: '1', 'Interval between downloads': '0.1' })
  await expectCharts(page, ['Response time', 'Throughput', 'Percentiles of response time'])
  const series = await app.exported(() => page.getByRole('button', { name: /Spread and percentiles.*CSV/ }).click())
  expect(series.text).toMatch(/^\ufeffTime \(s\),Downloads,Response time \(s\).*\r\n[\d.]+,1,[\d.]+,/)

  await run(page, 'Q3 Survey')
  await expectCharts(page, ['Size against time', 'Throughput by server'])
  const servers = page.getByRole('table', { name: 'Each server' })
  await servers.getByRole('button', { name: 'True latency' }).dblclick()
  await expect(servers.getByRole('row').nth(1)).toContainText('Host 4')

  await run(page, 'Q4 Parallel', { Workers: '8' })
  await expectCharts(page, ['Static assignment', 'Dynamic assignment'])
  await expect(figure(page, 'Links')).toHaveText('24')

  await run(page, 'Q5 Sweep', { 'Numbers of workers': '1 4', 'Duration of a step': '0.3' })
  await expectCharts(page, ['Bandwidth by number of workers', 'Response time by number of workers'])
  await expect(figure(page, 'Best bandwidth')).toContainText(/True link: 1,000\sMbit\/s/)

  await run(page, 'Q6 Peak', { Connections: '60' })
  await expectCharts(page, ['Connections over time', 'Connection rate', 'Errors by cause'])
  await expect(figure(page, 'Server’s limit')).toHaveText(/^40\s+True: 40$/)
  await expect(figure(page, 'Errors')).toHaveText('20')

  await run(page, 'Q7 Schedule', { Workers: '8', 'Duration of each': '0.3' })
  await expectCharts(page, ['Round robin', 'Fewest connections', 'Weighted by speed', 'Load on the hosts'])
  await expect(page.getByRole('table', { name: 'The schedulers side by side' })).toContainText(
    /cmin.*cmean.*cmax.*crate.*cgap/,
  )
  await app.expectAccessible()

  await page.reload()
  await expect(page.getByLabel('Duration of each')).toHaveValue('0.3')
  await expect(summary(page)).toBeVisible()

  await app.go('/history')
  await page.getByText('Q6 Peak · Steady testbed').first().click()
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect(page.getByLabel('Connections', { exact: true })).toHaveValue('60')
  await expect(summary(page)).toContainText('at most 40 connections')
})

test('a form kept before its experiment gained a setting shows that setting’s default', async ({ app }) => {
  const { page } = app
  const form = { typed: { stepSeconds: 2 } }
  const kept = { version: 1, form, digest: hash('sha256', JSON.stringify(form)) }
  mkdirSync(join(app.dataFolder, 'forms'), { recursive: true })
  writeFileSync(join(app.dataFolder, 'forms/lab-sweep.json'), JSON.stringify(kept))
  await page.reload()
  await page.getByRole('main').waitFor()
  await app.go('/crawler/lab/sweep')
  await expect(page.getByRole('spinbutton').first()).toHaveValue('2')
  await expect(page.getByRole('textbox').first()).toHaveValue('1 2 4 8 16 32 64 128 256')
  await expect(runButton(page)).toBeEnabled()
})

test('reopening a past run does not stop the one under way', async ({ app }) => {
  const { page } = app
  await app.go('/crawler/lab/trace')
  await run(page, 'Q2 Monitor', { Duration: '1', 'Interval between downloads': '0.1' })
  await page.getByLabel('Duration', { exact: true }).fill('60')
  await runButton(page).click()
  await app.go('/history')
  await page.getByRole('button', { name: 'Reopen' }).click()
  await expect(page.getByText('A run of the same kind is under way')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Runs' }).getByRole('listitem')).toHaveCount(1)
})

test('a user’s list runs politely, with its bad lines and failures shown', async ({ app }) => {
  const { page } = app
  const server = createServer(({ url }, response) => {
    if (url === '/robots.txt') return void response.end('User-agent: *\nDisallow: /private')
    setTimeout(() => response.writeHead(url === '/gone.jpg' ? 404 : 200).end(Buffer.alloc(20_000)), 30)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  try {
    await app.go('/crawler/lab/trace')
    await runButton(page).waitFor()
    const lines = [
      `${origin}/a.jpg`,
      '<b>no link</b>',
      `${origin}/gone.jpg`,
      `${origin}/private.jpg`,
      `${origin}/b.jpg`,
    ]
    await app.drop('servers.txt', lines.join('\r\n'))
    await expect(page).toHaveURL(/lab\/survey/)
    await run(page, 'Q3 Survey')
    await expect(figure(page, 'Downloads')).toHaveText('2')
    await expect(page.getByRole('table', { name: 'Bad lines' }).getByRole('row').nth(1)).toContainText(
      '2<b>no link</b>',
    )
    const failures = page.getByRole('table', { name: 'Downloads that did not complete' })
    await expect(failures).toContainText('404')
    await expect(failures).toContainText('robots.txt')
    await expect(page.getByRole('switch', { name: 'Reveal the true values' })).toHaveCount(0)

    await app.drop('servers.txt', lines[0])
    await run(page, 'Q5 Sweep', { 'Numbers of workers': '16', 'Duration of a step': '0.5' })
    await expect(page.getByText('The cap of 6 connections a host held workers back')).toBeVisible()
    await page.getByLabel('Numbers of workers').fill('1, many')
    await expect(page.getByText('“Numbers of workers” must be a number.')).toBeVisible()
    await expect(runButton(page)).toBeDisabled()
    await page.getByLabel('Numbers of workers').fill('2,500')
    await expect(runButton(page)).toBeDisabled()
    await page.getByRole('button', { name: '2 and 500' }).click()
    await expect(runButton(page)).toBeEnabled()

    await app.go('/crawler/lab/monitor')
    await page.getByRole('radio', { name: 'My URL' }).check()
    await page.getByLabel('Address of a file').fill(lines[0])
    await runButton(page).click()
    await expect(figure(page, 'Median time')).toContainText('ms')
    await page.getByRole('button', { name: 'Cancel' }).click()
    await expect(page.getByText('these figures are partial')).toBeVisible()
    await app.go('/history')
    await page
      .getByText(/^Q2 Monitor ·/)
      .first()
      .click()
    await page.getByRole('button', { name: 'Reopen' }).click()
    await expect(summary(page)).toBeVisible()
    await expect(page.getByRole('status').getByText('Cancelled')).toBeVisible()
  } finally {
    server.close().closeAllConnections()
  }
})

test('a peak test of another machine cannot start until its name is typed', async ({ app }) => {
  const { page } = app
  await app.go('/crawler/lab/peak')
  await page.getByRole('radio', { name: 'My URL' }).check()
  const address = page.getByLabel('Address of a file')
  const statement = page.getByLabel('I operate this host')

  await address.fill('http://127.0.0.1/a.jpg')
  await expect(runButton(page)).toBeEnabled()
  await expect(statement).toHaveCount(0)

  // The name is reserved, and no run is ever started on it.
  await address.fill('https://images.example.invalid/a.jpg')
  await expect(page.getByText('images.example.invalid is not this machine')).toBeVisible()
  for (const typed of ['', 'yes', 'example.invalid']) {
    await statement.fill(typed)
    await expect(runButton(page)).toBeDisabled()
    await expect(page.getByRole('button', { name: 'Start measuring' })).toBeDisabled()
  }
  await statement.fill('images.example.invalid')
  await expect(runButton(page)).toBeEnabled()
  await address.fill('https://other.example.invalid/a.jpg')
  await expect(runButton(page)).toBeDisabled()
  await expect(page.getByRole('status').getByText('Ready')).toBeVisible()
  await app.expectAccessible()
})

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' })

  test('a decimal comma is taken, whatever the browser’s own language', async ({ app }) => {
    await app.go('/crawler/lab/monitor')
    const duration = app.page.getByLabel('Durée', { exact: true })
    await duration.clear()
    await duration.pressSequentially('7,5')
    await expect(duration).toHaveValue('7.5')
  })
})
