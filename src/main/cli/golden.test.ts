import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { copyGoldenData, goldenFolder, serveGoldenLinks } from '#test-support/golden.ts'
import { ringside } from './test-support/ringside.ts'

const runs = join(goldenFolder, 'runs')
const names = readdirSync(runs).flatMap((name) => /(.*)\.ringside$/.exec(name)?.[1] ?? [])

test.each(names)('the scenario %s of the first release replays step for step', async (name) => {
  const trace = join(scratchFolder(), 'trace.csv')
  const { stderr } = await ringside(['elect', '--scenario', join(runs, `${name}.ringside`), '--trace', trace])
  expect(readFileSync(trace, 'utf8'), stderr).toBe(readFileSync(join(runs, `${name}.csv`), 'utf8'))
})

test('a crawl that the first release left half done is listed, and resumes with the pending links alone', async () => {
  const folder = copyGoldenData(scratchFolder())
  const statuses = async () => (await ringside(['results', folder, '--json'])).json.rows.map(({ status }) => status)
  const settled = ['saved', 'saved', 'failed', 'saved', 'saved']
  expect(await statuses()).toEqual([...settled, ...Array(5).fill('pending')])

  const proxy = await serveGoldenLinks(folder)
  onTestFinished(proxy.stop)
  const env = { ...process.env, ...proxy.env }
  const { json } = await ringside(['crawl', '--out', folder, '--json'], { env })
  expect(json).toMatchObject({ saved: 9, failed: 1, pending: 0, bytes: 9 * 69 })
  expect(proxy.asked.sort()).toEqual(['10.png', '6.png', '7.png', '8.png', '9.png'])

  const again = await ringside(['crawl', join(goldenFolder, 'links.txt'), '--out', folder, '--json'], { env })
  expect(again.json).toMatchObject({ saved: 9, failed: 1, pending: 0, requests: 0 })
  expect(readdirSync(join(folder, 'pictures.test'))).toHaveLength(9)
})
