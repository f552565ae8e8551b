import { expect, test } from './support/app.ts'
import { playerOf } from './support/player.ts'

/** Has the page remember the texts of the last chart that was copied into a picture. */
function noteExportedTexts() {
  const pen = CanvasRenderingContext2D.prototype
  const { drawImage } = pen
  pen.drawImage = function (source, ...place) {
    window['exportedTexts'] = source['drawnTexts']?.map(({ text }) => text)
    drawImage.call(this, source, ...place)
  }
}

test.use({ golden: true, viewport: { width: 1024, height: 640 } })

test('History’s charts are whole in a small window, export as shown, and follow the unit', async ({ app, shell }) => {
  test.skip(shell === 'electron', 'Only the browser notes the text of a canvas')
  const { page } = app
  const { button, field } = playerOf(page)
  const stage = page.getByRole('group', { name: 'Vue principale' })
  const runs = page.getByRole('list', { name: 'Exécutions' }).getByRole('listitem')
  const chart = stage.getByRole('img').first()
  const textsOnChart = () =>
    chart.evaluate((canvas): { text: string; left: number; top: number }[] => canvas['drawnTexts'] ?? [])
  await app.go('/history')

  await test.step('a hidden series stays out of the PNG', async () => {
    await page.evaluate(noteExportedTexts)
    await page.getByRole('searchbox').fill('coût selon')
    await runs.getByRole('button').click()
    await expect.poll(textsOnChart).toContainEqual(expect.objectContaining({ text: 'Peterson' }))
    const { left, top } = (await textsOnChart()).find(({ text }) => text === 'Peterson')!
    await chart.click({ position: { x: left + 5, y: top + 3 } })
    await expect(async () => {
      await app.exported(() => button(/PNG$/).first().click())
      const exported: string[] = await page.evaluate(() => window['exportedTexts'])
      expect(['Peterson', 'Franklin'].filter((name) => exported.includes(name))).toEqual(['Franklin'])
    }).toPass({ timeout: 10_000 })
  })

  await test.step('another run is shown from its top', async () => {
    await stage.evaluate((element) => element.scrollTo(0, 150))
    await page.getByRole('searchbox').fill('Q2')
    await runs.last().getByRole('button').click()
    await expect(stage).toContainText('7 téléchargements')
    await expect(stage).toHaveJSProperty('scrollTop', 0)
  })

  await test.step('a long name is whole in a legend', async () => {
    await field('Nom').fill(`${'Mesure faite depuis la résidence universitaire, '.repeat(3)}fin`)
    await field('Nom').press('Enter')
    await expect(runs.last()).toContainText('Mesure faite')
    for (const box of await runs.getByRole('checkbox').all()) await box.check()
    await stage.getByRole('img').last().scrollIntoViewIfNeeded()
    await expect
      .poll(() =>
        stage
          .getByRole('img')
          .last()
          .evaluate((canvas) => canvas['drawnTexts']?.at(-1)?.text),
      )
      .toBeDefined()
    await app.expectLegible('history comparison')
  })

  await test.step('the list follows the unit', async () => {
    for (const unit of ['Mbit/s', 'Mibit/s']) {
      await app.go('/settings')
      await page.getByRole('radio', { name: unit }).check()
      await app.go('/history')
      await page.getByRole('searchbox').fill('Q5')
      await expect(runs).toContainText([unit])
    }
  })
})
