import { expect, test } from './support/app.ts'
import { routes } from './support/routes.ts'

const looks = [
  { locale: 'fr-FR', colorScheme: 'dark', viewport: { width: 1024, height: 700 } },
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
