import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../../test-support/folders.ts'
import { correct, noLeader, stuck, twoLeaders, unfinished } from '../../../api/verifier/test-support/sources.ts'
import { ringside } from '../../test-support/ringside.ts'

async function inFolderWith(files) {
  const cwd = await scratchFolder()
  for (const [name, source] of Object.entries<string>(files)) writeFileSync(join(cwd, name), source)
  return { cwd, run: (line: string) => ringside(line.split(' '), { cwd }) }
}

test('verify exits 0 on a proof, 1 on no proof, and 2 on a broken file', async () => {
  const { run } = await inFolderWith({ 'good.ts': correct, 'bad.ts': unfinished })
  expect(await run('verify good.ts --ids 3,1,2 --initiators 1,3 --json')).toMatchObject({
    status: 0,
    json: { safety: 'holds', liveness: 'holds', counterexample: null, coverage: { size: 3, rings: 1 } },
  })
  expect(await run('verify franklin --size 12 --seconds 0.1')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Safety +unknown[^]*time budget of 0.1 s/),
  })
  expect(await run('verify bad.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.ts:3: syntax error'),
  })
})

test('a saved counterexample replays with elect, without the file', async () => {
  const { run } = await inFolderWith({ 'tie.js': twoLeaders })
  expect((await run('verify tie.js --size 3 --save tie.ringside')).status).toBe(1)
  const replay = await run('elect --scenario tie.ringside --json')
  expect([replay.status, replay.json.leaders.length]).toEqual([1, 2])
})

test('grade gets past broken and stuck files, and writes the table and the counterexamples', async () => {
  const { cwd, run } = await inFolderWith({
    '=good.ts': correct,
    'broken.ts': unfinished,
    'large-rings.ts': correct.replace('node.elect()', 'node.size < 9 && node.elect()'),
    'no-leader.js': noLeader,
    'stuck.ts': stuck,
  })
  const { status, json } = await run(
    'grade . --max-size 3 --seconds 600 --csv marks.csv --counterexamples found --json',
  )
  expect(status).toBe(2)
  expect(json.rows).toMatchObject([
    { safety: 'holds', liveness: 'holds', error: null, growth: { reference: 'chang-roberts', ratio: 1 } },
    { safety: 'unknown', liveness: 'unknown', error: expect.stringContaining('broken.ts:3: syntax error') },
    { liveness: 'violated', sizes: [{ liveness: 'holds' }, {}], counterexamples: [{ scenario: { size: 16 } }] },
    { safety: 'holds', liveness: 'violated', error: null },
    { safety: 'unknown', error: expect.stringContaining('ran for too long') },
  ])
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8').split('\r\n')[1]).toContain(
    '=good.ts,My Chang–Roberts,holds,holds',
  )
  expect(readdirSync(join(cwd, 'found'))).toHaveLength(2)
})

test('grade exits 0 where all is proved, and 1 where something is refuted', async () => {
  const { run } = await inFolderWith({ 'good.ts': correct, 'tie.js': twoLeaders })
  expect((await run('grade good.ts --max-size 2')).status).toBe(0)
  expect(await run('grade good.ts tie.js --max-size 2')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/tie\.js +violated +holds +S [^]*Two leaders at step 6/),
  })
})
