import { type App, expect, test } from './support/app.ts'
import { scenarioFile } from './support/player.ts'
import { routes } from './support/routes.ts'

const looks = [
  { locale: 'fr-FR', colorScheme: 'dark', viewport: { width: 1024, height: 640 } },
  { locale: 'en-GB', colorScheme: 'light', viewport: { width: 1440, height: 900 } },
] as const

for (const look of looks) {
  test.describe(`${look.locale}, ${look.colorScheme}`, () => {
    test.use(look)
    test('every screen is accessible, worded, fits the window and fetches nothing', async ({ app }) => {
      test.slow()
      const { page } = app
      const fetched = new Set<string>()
      page.on('request', (request) => fetched.add(new URL(request.url()).host))
      await page.reload()
      for (const route of routes) {
        await test.step(route, async () => {
          await app.go(route)
          await expect(page.locator(`a[aria-current=page][href^="#${route}"]`).first()).toBeVisible()
          await expect(page.getByRole('main').locator('h2, [role=tabpanel]:not([hidden])').first()).toBeVisible()
          await expect(page.locator('html')).toHaveAttribute('lang', look.locale.slice(0, 2))
          await app.expectAccessible()
          await app.expectLegible(`${look.locale}${route}`)
          // A missing translation shows as its key, and a missing value as its slot.
          expect(await page.locator('main :is(h2, label, button, th, dt, p)').allInnerTexts()).not.toContainEqual(
            expect.stringMatching(/^[a-z]+(\.[a-zA-Z-]+){2,}$|\{[a-z]+\}|\bundefined\b|\bNaN\b/),
          )
          expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
        })
      }
      expect([...fetched].filter(Boolean)).toEqual([new URL(page.url()).host])
    })
  })
}

/** Checks the screen as it is, under each of its tabs, and with its folded sections open. */
async function expectAllLegible(app: App, name: string) {
  const main = app.page.getByRole('main')
  await main.locator('details').evaluateAll((all) => all.forEach((section) => section.setAttribute('open', '')))
  await app.expectLegible(name)
  for (const [index, tab] of (await main.getByRole('tab').all()).entries()) {
    if ((await tab.getAttribute('aria-selected')) === 'true') continue
    await tab.click()
    await app.expectLegible(`${name} tab ${index}`)
  }
}

test.describe('with real data, in French', () => {
  test.use({ golden: true, locale: 'fr-FR', viewport: { width: 1024, height: 640 } })

  test('each run of the first release opens with its ending, and no text is cut or overlaps', async ({ app }) => {
    test.slow()
    const { page } = app
    const runs = page.getByRole('list', { name: 'Exécutions' }).getByRole('listitem')
    const kinds = [
      ['Chang–Roberts sur 8', /élu/],
      ['Coût', /Terminé/],
      ['Vérification', /Terminé/],
      ['sample', /Terminé/],
      ...['Q1', 'Q3', 'Q4', 'Q5', 'Q6', 'Q7'].map((question) => [question, /Terminé/] as const),
      ['Q2', /Annulé/],
      ['moitié', /Annulé/],
    ] as const
    for (const [search, shown] of kinds) {
      await test.step(search, async () => {
        await app.go('/history/runs')
        await page.getByRole('searchbox').fill(search)
        await runs.filter({ hasText: search }).first().getByRole('button').click()
        await expect(page.getByRole('button', { name: 'Rouvrir' })).toBeEnabled()
        await app.expectLegible(`history ${search}`)
        await page.getByRole('button', { name: 'Rouvrir' }).click()
        await expect(page).not.toHaveURL(/history/)
        await expect(page.getByRole('main')).toContainText(shown)
        await expect(page.locator('main')).not.toContainText(/undefined|NaN/)
        await expectAllLegible(app, `reopened ${search}`)
      })
    }
  })
})

test.describe('on a projector, in French', () => {
  test.use({ locale: 'fr-FR', viewport: { width: 1024, height: 768 } })

  test('no text is cut or overlaps, alone or side by side', async ({ app }) => {
    const { page } = app
    const button = (name: string) => page.getByRole('button', { name, exact: true })
    const ids = Array.from({ length: 12 }, (_, index) => 100_000_000_000 + ((index * 7) % 12))
    for (const [name, scenario] of Object.entries({
      alone: { algorithm: 'peterson', size: 12 },
      long: { algorithm: 'le-lann', ids },
      paired: { algorithm: 'peterson', size: 12, seed: 2 },
    })) {
      await app.drop(`${name}.ringside`, scenarioFile(scenario))
      if (name === 'paired') await page.getByLabel(/^Côte à côte/).selectOption({ label: 'Hirschberg–Sinclair' })
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
      await button('Mode présentation').click()
      for (let step = 0; step < 15; step++) await page.keyboard.press('ArrowRight')
      await app.expectLegible(`presenting ${name}`)
      await button('Quitter le mode présentation').click()
    }
  })
})

test('the keyboard alone changes the settings, which last, and plays an election', async ({ app }) => {
  const { page } = app
  async function tabTo(role: 'link' | 'radio' | 'button', name: string) {
    const target = page.getByRole(role, { name, exact: true }).first()
    await expect(target).toBeEnabled()
    for (
      let presses = 0;
      presses < 80 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab')
    await expect(target).toBeFocused()
  }
  await tabTo('link', 'Settings')
  await page.keyboard.press('Enter')
  await tabTo('radio', 'As the system')
  for (const key of ['ArrowLeft', 'Tab', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await page.reload()
  await expect(page.getByRole('radio', { name: 'Sombre' })).toBeChecked()

  await tabTo('link', 'Élection')
  await page.keyboard.press('Enter')
  await tabTo('button', 'Lecture')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Vue principale' })).toContainText('est élu', { timeout: 60_000 })
})
