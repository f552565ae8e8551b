import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RingLayout } from '#renderer/election/player/ring/layout.ts'
import { expect, test } from './support/app.ts'
import { playerOf, scenarioFile } from './support/player.ts'
import { builtCli, startServing } from './support/serve.ts'

const elect = (...args: string[]) =>
  JSON.parse(execFileSync(process.execPath, [builtCli, 'elect', ...args, '--json'], { encoding: 'utf8' }))

test('each algorithm elects by clicking, as the command does for the same seed', async ({ app }) => {
  const { button, field, choose, stage, ring, counts } = playerOf(app.page)
  await field('Seed').fill('42')
  await choose('Speed', '× 64')
  for (const title of ['Le Lann', 'Chang–Roberts', 'Peterson', 'Itai–Rodeh', 'Franklin', 'Hirschberg–Sinclair']) {
    await choose('Algorithm', title)
    await button('Play').click()
    const { leaders, messages } = elect(title, '--size', '8', '--seed', '42')
    await expect(button('Play')).toBeVisible()
    await expect(stage).toContainText(`${leaders[0].id ?? `P${leaders[0].position}`} is the leader`)
    await expect(counts.first()).toHaveText(String(messages))
  }
  await app.expectAccessible()

  await app.go('/history')
  await expect(app.page.getByText(/ on 8 processes$/)).toHaveCount(6)
  await app.page.getByText('Franklin on 8 processes').click()
  await button('Reopen').click()
  await expect(ring).toHaveAccessibleName(/Franklin/)
  await field('Processes').fill('5')
  await expect(ring).toHaveAccessibleName(/^Ring of 5/)
  await app.page.reload()
  await expect(ring).toHaveAccessibleName(/^Ring of 5 processes running Franklin/)
  await expect(field('Seed')).toHaveValue('42')
})

test('a run is stepped, explained, inspected and presented', async ({ app }) => {
  const { page } = app
  const { button, field, choose, story, stage, timeline, diagram, inspector, settled } = playerOf(page)
  await app.drop('three.ringside', scenarioFile({ algorithm: 'chang-roberts', ids: [9, 7, 3], delay: 'constant' }))
  await expect(timeline).toHaveAttribute('max', '8')
  await timeline.fill('3')
  await choose('Inspect', 'Channel 9 → 7')
  await expect(inspector.getByRole('definition')).toHaveText(['9'])
  await button('Step forward').click()
  await expect(story).toContainText('7 drops 9, because 9 > 7.')
  await expect(page.locator('[aria-current=step]')).toHaveText('else: drop ⟨q⟩')
  await expect(inspector).toContainText('The channel is empty.')
  await button('Step back').click()
  await expect(story).toContainText('3 starts')

  const { width, height } = (await diagram.boundingBox())!
  await diagram.click({ position: { x: width - 20, y: height * 0.7 } })
  await expect(story).toContainText('3 receives its own id')
  await expect(inspector).toContainText('3 · position 3 · leader')
  await diagram.press('ArrowUp')
  await expect(story).toContainText('3 drops 7')

  await choose('Algorithm', 'Peterson')
  await choose('Side by side with', 'Le Lann')
  await expect(story).toHaveCount(2)
  await settled()
  await button('Next phase').click()
  await expect(stage.getByRole('region', { name: 'Peterson', exact: true })).toContainText('Phase 2')
  await button('Go to the end').click()
  await expect(stage.getByText(/is the leader/)).toHaveText(['9 is the leader', '3 is the leader'])

  await button('Go to the start').click()
  await button('Presentation mode').click()
  await expect(field('Seed')).toBeHidden()
  for (const key of ['PageDown', 'PageDown', 'ArrowRight', 'PageUp']) await page.keyboard.press(key)
  await expect(timeline).toHaveValue('2')
  await page.keyboard.press('Space')
  await expect(button('Pause')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(field('Seed')).toBeVisible()
})

test('the adversary breaks Le Lann, and the saved scenario replays', async ({ app, folder }) => {
  const { page } = app
  const { button, field, stage, story, ring, timeline, save, settled } = playerOf(page)
  await app.drop('two.ringside', scenarioFile({ algorithm: 'le-lann', ids: [1, 2], delay: 'constant' }))
  await expect(timeline).toHaveAttribute('max', '6')
  await page.getByText('Break an assumption').click()
  await field('FIFO channels').uncheck()
  await expect(page.getByRole('listitem').filter({ hasText: 'broken' })).toContainText('FIFO channels')
  await settled()
  await timeline.fill('2')

  // Process 2's message waits at the start of its channel, by the foot of the ring.
  const layout = new RingLayout((await ring.boundingBox())!, 2, false)
  const position = layout.along({ from: 2, side: 'right' }, layout.clearance + 0.02)
  await expect(async () => {
    await ring.click({ position })
    await expect(story).toContainText('Step 3, chosen', { timeout: 3000 })
  }).toPass()
  await button('Deliver 2 to 2').click()
  await expect(stage).toContainText('2 is the leader')
  await expect(page.getByRole('alert')).toContainText('Safety is broken')
  await button(/^Go to step/).click()
  await expect(stage).toContainText('2 leaders')
  await app.expectAccessible()

  const saved = await app.exported(() => save('Scenario'))
  const trace = await app.exported(() => save('Trace'))
  expect(trace.text.trim().split('\n')).toHaveLength(1 + 6)
  for (const picture of ['Ring (PNG)', 'Space-time diagram'])
    expect((await app.exported(() => save(picture))).bytes.subarray(1, 4).toString()).toBe('PNG')

  await button('Forget the chosen steps').click()
  await expect(page.getByRole('alert')).toBeHidden()
  await button('Undo').click()
  await expect(page.getByRole('alert')).toContainText('Safety is broken')
  await field('FIFO channels').check()
  await expect(page.getByRole('alert')).toBeHidden()
  const path = join(folder, saved.name)
  writeFileSync(path, saved.text)
  await app.choose(path, () => button('Open…').click())
  await expect(page.getByRole('alert')).toContainText('Safety is broken')
  expect((await app.exported(() => save('Trace'))).text).toBe(trace.text)
})

test('with reduced motion a lesson waits to be played, and messages do not glide', async ({ app }) => {
  const { page } = app
  const { button, choose, ring, timeline, settled } = playerOf(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.getByRole('tab', { name: 'Lessons' }).click()
  await button('Le Lann').click()
  await expect(ring).toHaveAccessibleName(/Le Lann/)
  await settled()
  await expect(button('Play')).toBeVisible()

  // With equal delays, seconds go by between the starts and the first delivery.
  await app.drop('two.ringside', scenarioFile({ algorithm: 'le-lann', ids: [1, 2], delay: 'constant' }))
  await expect(timeline).toHaveAttribute('max', '6')
  await choose('Speed', '× 0.25')
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await button('Play').click()
  const pictureLater = async () => {
    await page.clock.runFor(500)
    return ring
      .locator('..')
      .evaluate((view) => [...view.querySelectorAll('canvas')].map((one) => one.toDataURL()).join())
  }
  expect(await pictureLater()).toBe(await pictureLater())
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect(async () => expect(await pictureLater()).not.toBe(await pictureLater())).toPass()
  await expect(timeline).toHaveValue('2')
})

test('the ring is edited in place, and what cannot run says why', async ({ app }) => {
  const { page } = app
  const { button, field, choose, stage, ring, counts } = playerOf(page)
  const alert = page.getByRole('alert')
  await app.drop('four.ringside', scenarioFile({ algorithm: 'chang-roberts', ids: [1, 2, 3, 4] }))
  await expect(ring).toHaveAccessibleName(/^Ring of 4/)
  await ring.click({ position: new RingLayout((await ring.boundingBox())!, 4, false).at(1) })
  await field('Initiator').uncheck()
  await expect(field('Initiators’ positions')).toHaveValue('2, 3, 4')
  await ring.press('ArrowDown')
  await field('Id').fill('3')
  await field('Id').press('Enter')
  await expect(alert).toContainText('Duplicate ids: 3')
  await field('Id').fill('9')
  await field('Id').press('Enter')
  await button('Close').click()
  await button('Go to the end').click()
  await expect(stage).toContainText('3 is the leader')

  await field('Initiators’ positions').fill('')
  await expect(alert).toContainText('There is no initiator')
  await choose('Initiators', 'All')
  await field('Processes').fill('1')
  await expect(alert).toContainText('at least two processes')

  await choose('Ids', 'Descending')
  await field('Processes').fill('50000')
  await button('Run').click()
  await expect(counts.first()).toHaveText('99,999')
  await choose('Algorithm', 'Le Lann')
  await expect(alert).toContainText('The largest size that fits')
  await expect(counts).toHaveCount(0)

  await page.getByRole('tab', { name: 'Lessons' }).click()
  await button(/^One tag/).click()
  await expect(stage).toContainText('stopped at its budget of 100 steps')
  await page.getByRole('tab', { name: 'Scenario' }).click()
  await expect(page.locator('summary').getByText(/^\s*Budget.* 100\s*$/)).toBeVisible()
})

test('code in a scenario waits to be asked, and a loop plays as a loop', async ({ app }) => {
  const { page } = app
  const { button, field, choose, stage, ring, timeline } = playerOf(page)
  const source = `export default {
    name: 'Relay',
    init: () => ({}),
    start: (state, node) => node.send(node.id),
    receive: (state, id, node) => node.send(id),
  }`
  const loop = { ids: [1, 2], initiators: [1], choices: [{ start: 1 }, { deliver: 2 }, { deliver: 1 }], loopFrom: 1 }
  const file = scenarioFile({ algorithm: { name: 'relay.js', source }, ...loop })
  await app.drop('loop.ringside', file)
  await expect(stage).toContainText('has not run')
  await field('Seed').fill('5')
  await page.keyboard.press('Enter')
  await page.reload()
  await expect(field('Seed')).toHaveValue('5')
  await expect(stage).toContainText('has not run')
  await choose('Algorithm', 'Peterson')
  await expect(ring).toHaveAccessibleName(/Peterson/)
  await page.keyboard.press('Control+z')
  await expect(stage).toContainText('has not run')
  await app.drop(
    'beside.ringside',
    scenarioFile({ algorithm: 'franklin', version: 2, beside: { algorithm: { name: 'relay.js', source } } }),
  )
  await expect(stage).toContainText('Franklin · relay.js')
  await expect(ring).toBeHidden()

  await app.drop('loop.ringside', file)
  await expect(field('Seed')).toHaveValue('1')
  await button('Run this code').click()
  await expect(page.getByRole('alert')).toContainText('Steps 2 to 3 repeat for ever')
  await button('Go to the end').click()
  await button('Step forward').click()
  await expect(timeline).toHaveValue('4')
  await expect(stage).toContainText('Endless loop')

  await choose('Algorithm', 'Peterson')
  await expect(field('Side by side with')).toContainText('relay.js')
  await app.drop('newer.ringside', scenarioFile({ algorithm: 'franklin', version: 3 }))
  await expect(page.getByText(/version 3/)).toBeVisible()
  await expect(ring).toHaveAccessibleName(/Peterson/)
})

test('code in a scenario still waits to be asked after a restart', async ({ app, shell }) => {
  test.skip(shell === 'electron', 'The fixture starts the desktop app once')
  const { page } = app
  const { button, stage, ring } = playerOf(page)
  const source = 'export default { init: () => ({}), start: (state, node) => node.elect(), receive() {} }'
  await app.drop('lone.ringside', scenarioFile({ algorithm: { name: 'lone.js', source }, size: 3, initiators: [1] }))
  await expect(stage).toContainText('has not run')
  await page.reload()
  await expect(stage).toContainText('has not run')
  await app.stop()
  const server = await startServing(app.dataFolder)
  try {
    await page.goto(server.url)
    await expect(stage).toContainText('has not run')
    await expect(ring).toBeHidden()
    await button('Run this code').click()
    await expect(ring).toHaveAccessibleName(/^Ring of 3/)
  } finally {
    await server.stop()
  }
})

test('what an edit, a lesson or a file replaces comes back with Undo, and outlasts a reload', async ({
  app,
  shell,
}) => {
  const { page } = app
  const { button, field, choose, ring, save, settled, timeline } = playerOf(page)
  const ids = field('Ids, in ring order')
  await choose('Ids', 'Typed')
  await ids.fill('30, 10, 20')
  await field('Processes').selectText()
  await field('Processes').pressSequentially('12')
  await expect(ring).toHaveAccessibleName(/^Ring of 12/)
  await button('Undo').click()
  await expect(ids).toHaveValue('30, 10, 20')
  await field('Processes').fill('5')
  await page.keyboard.press('Control+z')
  await expect(ids).toHaveValue('30, 10, 20')
  await page.keyboard.press('Control+Shift+Z')
  await expect(field('Processes')).toHaveValue('5')
  await button(/^Undo the last/).click()

  await choose('Side by side with', 'Peterson')
  await expect(ring).toHaveCount(2)
  await settled()
  await button('Key 2 follows Peterson').click()
  await button('Start 20').click()
  await expect(button('Forget the chosen steps')).toBeVisible()
  const saved = await app.exported(() => save('Scenario'))
  expect(JSON.parse(saved.text)).toMatchObject({
    ids: [30, 10, 20],
    beside: { algorithm: 'peterson', choices: [{ start: 3 }] },
  })
  const isBack = async () => {
    await expect(ring).toHaveCount(2)
    expect((await app.exported(() => save('Scenario'))).text).toBe(saved.text)
  }

  await page.getByRole('tab', { name: 'Lessons' }).click()
  await button('Le Lann').click()
  await expect(page.getByText('Your scenario was replaced.')).toBeVisible()
  await page.reload()
  await expect(ring).toHaveAccessibleName(/Le Lann/)
  await page.keyboard.press('Control+z')
  await isBack()
  await page.reload()
  await isBack()
  await app.drop('other.ringside', scenarioFile({ algorithm: 'franklin' }))
  await expect(ring).toHaveCount(1)
  await app.drop(saved.name, saved.text)
  await isBack()

  if (shell !== 'browser') return
  const second = await page.context().newPage()
  await second.goto(page.url())
  await expect(playerOf(second).ring).toHaveCount(2)
  await playerOf(second).choose('Side by side with', 'No other')
  await expect(ring).toHaveCount(1)
  await timeline.fill('2')
  await playerOf(second).button('Go to the end').click()
  await expect(playerOf(second).stage).toContainText('10 is the leader')
  await expect(timeline).toHaveValue('2')
})

test('two algorithms are presented by keyboard, and their rings take the screen', async ({ app }) => {
  const { page } = app
  const { button, field, choose, ring, stage, settled, diagram } = playerOf(page)
  await page.setViewportSize({ width: 1024, height: 768 })
  await field('Seed').fill('2')
  await app.drop('lecture.ringside', scenarioFile({ algorithm: 'chang-roberts', size: 8 }))
  await expect(button('Undo')).toBeVisible()
  await choose('Side by side with', 'Peterson')
  await expect(ring).toHaveCount(2)
  await settled()
  await field('Side by side with').press('Shift+F')
  await expect(field('Seed')).toBeHidden()
  expect(await button('Undo').count()).toBe(0)
  await page.keyboard.press('2')
  await expect(button('Key 2 follows Peterson')).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('Shift+N')
  await expect(stage.getByRole('region', { name: 'Peterson', exact: true })).toContainText('Phase 2')
  const room = async () => {
    const { width, height } = (await ring.last().boundingBox())!
    return Math.min(width, height)
  }
  expect(await room()).toBeGreaterThan(450)
  await page.keyboard.press('d')
  await expect(diagram).toBeVisible()
  expect(await room()).toBeGreaterThan(330)
  await app.expectLegible('two rings and the diagram')
  await page.keyboard.press('c')
  await expect(page.getByRole('radio', { name: 'Peterson' })).toBeChecked()
  await app.expectAccessible()
})

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' })

  test('errors name a field by its label and in its unit, and leave with the field', async ({ app }) => {
    const { page } = app
    const { field, choose } = playerOf(page)
    const alert = page.getByRole('alert')
    await field('Graine').fill('-1')
    await expect(alert).toContainText('« Graine » doit valoir au moins 0')
    await field('Graine').fill('1')
    await page.getByText('Violer une hypothèse').click()
    await field('Pertes').fill('200')
    await expect(alert).toContainText('« Pertes (%) » doit valoir au plus 100')
    await field('Pertes').fill('0')

    await choose('Algorithme', 'Itai–Rodeh')
    await field('Tags de 1 à').fill('0')
    await expect(alert).toContainText('« Tags de 1 à »')
    await choose('Algorithme', 'Peterson')
    await page.getByText('Temps et délais').click()
    await choose('Délais', 'Un lien lent')
    await field('Lien lent après la position').fill('99')
    await field('Ralentissement').fill('1')
    await expect(alert).toContainText('« Ralentissement »')
    await page.getByRole('radio', { name: 'Synchrone', exact: true }).check()
    await expect(alert).toBeHidden()

    await page.setViewportSize({ width: 1024, height: 640 })
    const beside = { algorithm: 'hirschberg-sinclair' }
    await app.drop(
      'a.ringside',
      scenarioFile({ algorithm: 'le-lann', ids: [1, 2, 3], fifo: false, seed: 20, version: 2, beside }),
    )
    await expect(alert).toContainText('La sûreté est violée')
    await page.getByRole('button', { name: /^La touche 2/ }).click()
    await page.locator('.toast').getByRole('button').last().click()
    await app.expectLegible('two rings in a small window')
  })
})
