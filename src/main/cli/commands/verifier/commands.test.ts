import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { expect, test } from 'vitest'
import { ringside } from '#main/cli/test-support/ringside.ts'
import { moodle, zip } from '#main/election/test-support/archives.ts'
import {
  correct,
  endless,
  inUtf16,
  noLeader,
  stuck,
  twoLeaders,
  unfinished,
} from '#main/election/test-support/sources.ts'
import { scratchFolder } from '#test-support/folders.ts'

async function inFolderWith(files) {
  const cwd = await scratchFolder()
  for (const [name, source] of Object.entries<string | Uint8Array>(files)) writeFileSync(join(cwd, name), source)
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

test('a winner that relays its own message for ever is not correct', async () => {
  const { run } = await inFolderWith({ 'good.ts': correct, 'relay.ts': endless })
  const [text, { status, json }] = await Promise.all([
    run('grade relay.ts --max-size 2'),
    run('grade . --max-size 2 --json'),
  ])
  expect(text.stdout).toMatch(/relay.ts: No run ends: on 4 processes, .* 2,320 steps in 8 of 8 runs.\n\n0 of 1 correct/)
  expect([status, ...json.rows.map(({ ends }) => ends)]).toEqual([1, true, false])
})

test('grade names each student of Moodle’s download, from the archives inside it', async () => {
  const work = pack()
  work.entry({ name: 'ring.ts' }, inUtf16(correct))
  work.finalize()
  const { cwd, run } = await inFolderWith({
    'moodle.zip': zip({
      [`${moodle('Anaïs Lefèvre', 1)}/tp.tgz`]: gzipSync(await buffer(work)),
      [`${moodle('Bob Roux', 2)}/Ring.java`]: '',
    }),
  })
  const { status, stdout } = await run('grade moodle.zip --max-size 2 --csv marks.csv')
  expect(status).toBe(2)
  expect(stdout).toMatch(/\nAnaïs Lefèvre\/tp.tgz\/ring.ts +holds +holds.*\nBob Roux +error[^]*only Ring.java/)
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toMatch(
    /,Group,Ends\r\n.*,Anaïs Lefèvre,yes\r\n.*,Bob Roux,\r\n/,
  )
})

test.each(['verify', 'elect'])('%s reads a file in UTF-16', async (command) => {
  const { run } = await inFolderWith({ 'notepad.ts': inUtf16(correct) })
  expect(await run(`${command} notepad.ts --size 2 --json`)).toMatchObject({
    status: 0,
    json: { algorithm: { name: 'My Chang–Roberts' } },
  })
})
