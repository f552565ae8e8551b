import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { run } from '#main/election/simulator/test-support/run.ts'
import { readScenario, writeScenario } from '#shared/election/scenario-file.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { ringside } from '../test-support/ringside.ts'

const command = (line: string, options = {}) => ringside(line.split(' '), options)

test('elect gives the run that the window does, and saves it to replay', async () => {
  const cwd = scratchFolder()
  const first = await command(
    'elect Peterson --ids 3,1,2 --initiators 1,3 --json --save-scenario a.ringside --trace a.csv',
    { cwd },
  )
  const { leaders, messages, time, steps } = run(
    { algorithm: 'peterson', ids: [3, 1, 2], initiators: [1, 3], seed: first.json.seed },
    { trace: true },
  )
  expect(first.json).toMatchObject({ leaders, messages, time })
  expect(first.status).toBe(0)
  expect((await command('elect --scenario a.ringside --json', { cwd })).json).toEqual(first.json)
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8').trim().split('\r\n')).toHaveLength(steps + 1)
})

test('a side-by-side scenario runs both algorithms, and is saved with both', async () => {
  const cwd = scratchFolder()
  const beside = { algorithm: 'le-lann', choices: [] } as const
  const text = writeScenario({ algorithm: 'chang-roberts', ids: [1, 2, 3], fifo: false, seed: 20, beside })
  writeFileSync(join(cwd, 'a.ringside'), text)
  const { json, status } = await command('elect --scenario a.ringside --save-scenario b.ringside --json', { cwd })
  expect(json).toMatchObject({ messages: 6, safety: 'holds', beside: { messages: 9, safety: 'violated' } })
  expect(status).toBe(1)
  expect(readFileSync(join(cwd, 'b.ringside'), 'utf8')).toBe(text)
})

test('sweep marks the theory where it is approximate, in the table, JSON and CSV', async () => {
  const cwd = scratchFolder()
  const line = 'sweep peterson --sizes 6,2.500 --runs 2'
  const [table, { json }] = await Promise.all([command(`${line} --csv a.csv`, { cwd }), command(`${line} --json`)])
  expect(json.rows).toMatchObject([
    { size: 6, theoryMessages: 28.4, theoryMark: null },
    { size: 2500, theoryMark: '≈' },
  ])
  for (const text of [table.stdout, readFileSync(join(cwd, 'a.csv'), 'utf8')])
    expect(text.split('\n', 3).map((row) => row.includes('≈'))).toEqual([false, false, true])
})

test('sweep’s CSV has the JSON’s rows, and its table says how runs failed and with which seed', async () => {
  const cwd = scratchFolder()
  const line = 'sweep le-lann --sizes 3 --no-fifo --seed 1'
  const [{ stdout }, { json }] = await Promise.all([command(`${line} --csv a.csv`, { cwd }), command(`${line} --json`)])
  const [row] = json.rows
  const csv = readFileSync(join(cwd, 'a.csv'), 'utf8').trim().split('\r\n')
  expect(csv).toEqual([Object.keys(row).join(), Object.values(row).join()])
  expect(stdout).toMatch(new RegExp(`several leaders +Seed of a failed run\\n.* ${row.unsafe} +${row.failingSeed}\\n`))
})

test('a run that breaks a property exits with 1 and names the step', async () => {
  const { status, stdout } = await command('elect le-lann --ids 1,2,3 --no-fifo --seed 20')
  expect(stdout).toMatch(/Safety is broken at step \d+: 1 \(position 1\) is elected after 2/)
  expect(status).toBe(1)
})

test.each([
  ['elect le-lann --ids 1,2,2', 'Duplicate ids: 2'],
  ['elect le-lann --size 1', 'at least two processes'],
  ['elect le-lann --initiators=', 'no initiator'],
  ['elect le-lann --slow-factor 1', '“--slow-factor” must be at least 2'],
  ['sweep le-lann --sizes 4 --runs 0', '“--runs” must be at least 1'],
  ['elect nobody', 'neither a file nor a built-in'],
  ['elect le-lann --size 100000', 'The largest size that fits is 6,3'],
  ['sweep peterson --sizes 2,500', 'Write 2500 for one, or "2, 500" for two'],
])('%s exits with 2 and names the cause', async (line, cause) => {
  expect(await command(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
})

test('sweep takes a student’s file, even one that changes a message after sending it', async () => {
  const cwd = scratchFolder()
  const source = `export default { name: 'Mine', init: () => ({}),
    start(state, node) { const message = { id: node.id }; node.send(message); message.id = 0 },
    receive(state, { id }, node) { if (id < node.id) node.send({ id }); else if (id === node.id) node.elect() } }`
  writeFileSync(join(cwd, 'mine.js'), source)
  const { json, status } = await command('sweep mine.js chang-roberts itai-rodeh --sizes 6 --runs 30 --json', { cwd })
  expect(json.rows).toMatchObject([
    { algorithm: 'mine.js', size: 6, tags: null, runs: 30, meanMessages: json.rows[1].meanMessages },
    { algorithm: 'chang-roberts', tags: null },
    { algorithm: 'itai-rodeh', tags: 6 },
  ])
  expect(status).toBe(0)
})

test('the example scenarios replay to what their names say', () => {
  const folder = new URL('../../../../examples/', import.meta.url)
  const names = readdirSync(folder).filter((name) => name.endsWith('.ringside'))
  const results = names.map((name) => [name, run(readScenario(readFileSync(new URL(name, folder), 'utf8')))])
  expect(Object.fromEntries(results)).toMatchObject({
    'chang-roberts-worst.ringside': { messages: 36 },
    'itai-rodeh-tie.ringside': { phases: 2, leaderCount: 1 },
    'le-lann-two-leaders.ringside': { safety: 'violated' },
  })
})
