import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync } from 'node:zlib'
import { lacksRedis, startRedis } from '#test-support/redis.ts'
import { expect, test as base } from './support/app.ts'

const password = 'class/secret'
const cli = join(import.meta.dirname, '../out/main/cli.js')

const test = base.extend<{ cluster: { address: string; join(name: string): ChildProcess } }>({
  cluster: async ({ folder }, use) => {
    const { address, stop } = await startRedis(() => ['--requirepass', password])
    const workers: { child: ChildProcess; closed: Promise<unknown> }[] = []
    await use({
      address,
      join(name) {
        const args = ['worker', '--queue', address, '--out', join(folder, name), '--name', name, '--max-rate', '8']
        const env = { ...process.env, RINGSIDE_QUEUE_PASSWORD: password }
        const child = spawn(process.execPath, [cli, ...args], { env, stdio: 'ignore' })
        workers.push({ child, closed: once(child, 'close') })
        return child
      },
    })
    await Promise.all(workers.map(({ child, closed }) => (child.kill('SIGKILL'), closed)))
    await stop()
  },
})

test.skip(lacksRedis || process.platform === 'win32', 'It needs redis-server')

test('a crawl from the app is shared among the workers that join, and its password is kept nowhere', async ({
  app,
  cluster,
}) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const machine = (name: string) =>
    page.getByRole('list', { name: 'Machines' }).getByRole('listitem').filter({ hasText: name })
  await app.go('/crawler/crawl')
  await page.getByText('Several machines').click()
  const address = page.getByLabel('Queue address')
  await address.fill('localhost')
  await expect(page.getByText(/must look like redis:/)).toBeVisible()
  await address.fill(cluster.address.replace('//', '//:wrong@'))
  await button('Start').click()
  await expect(page.getByText(/the password is wrong or missing/)).toBeVisible()
  await expect(address).toHaveValue(cluster.address)

  await page.getByLabel('Queue password').fill(password)
  await expect(page.getByText(`--queue ${cluster.address.replace('//', '//:PASSWORD@')} --out`)).toBeVisible()
  await page.reload()
  await button('Start').click()
  await expect(page.getByText(/^No workers are available.*:PASSWORD@/)).toBeVisible()
  const [ada] = ['ada', 'grace'].map(cluster.join)
  for (const name of ['ada', 'grace'])
    await expect(machine(name)).toContainText(/Working.* [1-9]\d* files.*% of the bytes/)
  await expect(page.getByRole('img', { name: /Bandwidth by machine/ })).toBeVisible()
  await expect(page.getByText('The pictures are on the other machines')).toBeVisible()
  ada.kill('SIGINT')
  await expect(machine('ada')).toContainText('Left')
  await page.getByRole('tab', { name: 'Results' }).click()
  await expect(page.getByRole('cell', { name: /^(ada|grace) · / }).first()).toBeVisible()
  await button('Cancel').click()
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Cancelled')
  await app.expectAccessible()

  await page.getByText('Several machines').click()
  await address.clear()
  const crawls = join(app.dataFolder, 'crawls')
  await app.go(`/crawler/crawl?resume=${encodeURIComponent(join(crawls, readdirSync(crawls).sort().at(-1)!))}`)
  await expect(page.getByLabel('Address of the queue')).toHaveValue(cluster.address)
  await page.getByRole('tab', { name: 'Gallery' }).click()
  await expect(page.getByText('The pictures are on the other machines')).toBeVisible()
  await expect(machine('ada')).toContainText(/[1-9]\d* files/)
  await app.expectLegible('cluster crawl that asks for its queue')
  await page.getByLabel('Password', { exact: true }).fill(password)
  await button('Continue').click()
  await expect(machine('grace')).toContainText('Working')
  await button('Cancel').click()
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Cancelled')

  await app.go('/history/runs')
  await expect(page.getByText(cluster.address)).toBeVisible()
  const history = new DatabaseSync(join(app.dataFolder, 'history.sqlite'), { readOnly: true, timeout: 10_000 })
  const runs = history.prepare('SELECT gzipped_json AS data FROM run_data').all()
  const kept = runs.map(({ data }) => gunzipSync(data as Uint8Array).toString()).join()
  history.close()
  expect(kept).toContain(cluster.address)
  expect(kept + readFileSync(join(app.dataFolder, 'forms/crawl.json'))).not.toContain('secret')
})
