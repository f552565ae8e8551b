import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app.ts'

test('a profile is edited, kept, saved, reset and opened again', async ({ app, folder }) => {
  const { page } = app
  await app.go('/crawler/testbed')
  const hosts = page.getByRole('table', { name: 'Hosts' })
  const third = hosts.getByRole('row').nth(3)
  await expect(hosts).toHaveAttribute('aria-rowcount', '33')
  await expect(page.getByText('Emulated network')).toBeVisible()
  await expect(page.getByRole('img', { name: /Hosts by latency and bandwidth/ })).toBeVisible()
  await app.expectAccessible()

  await page.getByRole('button', { name: 'Edit host 3', exact: true }).click()
  const latency = page.getByLabel('Latency', { exact: true })
  await latency.fill('1')
  await expect(latency).toHaveAccessibleDescription('ms Host 3: the jitter cannot be more than the latency.')
  await latency.fill('')
  await expect(latency).toHaveAccessibleDescription('ms “Latency” must be a number.')
  await latency.fill('777')
  await page.getByLabel('Smallest image').fill('5')
  await expect(page.getByLabel('Smallest image')).toHaveAccessibleDescription(
    'KB “Smallest image” must be at least 20.',
  )
  await page.getByLabel('Smallest image').fill('25.5')
  await page.getByLabel('Connection cap').fill('9')
  await page.getByLabel('Shared link').selectOption({ label: 'Wi-Fi, 50 Mbit/s' })
  await expect(third).toContainText(/777\sms.*9 at once/)

  const saved = await app.exported(() => page.getByRole('button', { name: 'Save as a file' }).click())
  const profile = JSON.parse(saved.text)
  expect(profile).toMatchObject({ version: 1, link: 'wifi' })
  expect(profile.hosts[2]).toMatchObject({ latencyMs: 777, maxConnections: 9, smallestBytes: 25_500 })
  await expect.poll(() => JSON.parse(readFileSync(join(app.dataFolder, 'testbed.json'), 'utf8'))).toEqual(profile)
  await page.reload()
  await expect(third).toContainText(/777\sms/)

  await page.getByRole('spinbutton', { name: 'Seed' }).fill('2')
  await expect(third).not.toContainText(/777\sms/)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(third).toContainText(/777\sms/)
  await page.getByRole('button', { name: 'Reset to the preset' }).click()
  await expect(third).not.toContainText(/777\sms/)

  await app.drop('newer.json', '{"version": 2}')
  await expect(page.getByText('needs a newer Ringside')).toBeVisible()
  const path = join(folder, saved.name)
  writeFileSync(path, saved.bytes)
  await app.choose(path, () => page.getByRole('button', { name: 'Open a file' }).click())
  await expect(third).toContainText(/777\sms/)

  await app.go('/crawler/lab/sweep')
  await expect(page.getByLabel('Emulated network').locator(':checked')).toHaveText('Campus, edited')
})

test('a damaged kept profile is reported and left as it is', async ({ app }) => {
  const path = join(app.dataFolder, 'testbed.json')
  mkdirSync(app.dataFolder, { recursive: true })
  writeFileSync(path, '{"hosts": [')
  await app.go('/crawler/testbed')
  await expect(app.page.getByText(/testbed\.json is damaged/)).toBeVisible()
  await app.page.getByLabel('Preset', { exact: true }).selectOption('Steady')
  await app.page.reload()
  await expect(app.page.getByText(/testbed\.json is damaged/)).toBeVisible()
  expect(readFileSync(path, 'utf8')).toBe('{"hosts": [')
})

test('a refused number changes nothing and holds up no other, speeds follow the unit, and Reset has Undo', async ({
  app,
}) => {
  const { page } = app
  const stored = () => JSON.parse(readFileSync(join(app.dataFolder, 'testbed.json'), 'utf8'))
  await app.go('/crawler/testbed')
  const jitter = page.getByLabel('Jitter', { exact: true })
  const before = Number(await jitter.inputValue())
  await jitter.clear()
  await jitter.pressSequentially('2000')
  await expect(jitter).toHaveAccessibleDescription('ms Host 1: the jitter cannot be more than the latency.')
  await page.getByLabel('Connection cap').fill('9')
  await app.go('/settings')
  await page.getByRole('radio', { name: 'Mibit/s' }).check()
  await expect.poll(() => stored().hosts[0]).toMatchObject({ jitterMs: before, maxConnections: 9 })

  await app.go('/crawler/testbed')
  await page.getByLabel('Bandwidth', { exact: true }).fill('10')
  await expect.poll(() => stored().hosts[0].megabitsPerSecond).toBe(10.48576)

  await page.getByRole('button', { name: 'Reset to the preset' }).click()
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('42')
  await page.getByRole('button', { name: 'Reset to the preset' }).click()
  await expect(page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue('1')
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('5')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => stored().seed).toBe(42)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(() => stored().seed).toBe(5)
})

test('a profile with fewer hosts opens while one of the others is being typed in', async ({ app }) => {
  const { page } = app
  await app.go('/crawler/testbed')
  await page.getByRole('button', { name: 'Edit host 3', exact: true }).click()
  await page.getByLabel('Jitter', { exact: true }).fill('9999')
  await app.drop('two.json', '{"preset": "steady", "hosts": [{}, {}]}')
  await expect(page.getByRole('table', { name: 'Hosts' })).toHaveAttribute('aria-rowcount', '3')
  await expect(page.getByLabel('Jitter', { exact: true })).toHaveValue('0')
  await expect(page.getByRole('alert')).toHaveCount(0)
})
