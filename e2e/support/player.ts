import { expect, type Page } from '@playwright/test'

/** The player's controls, by role and name. */
export function playerOf(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  const field = (name: string) => page.getByLabel(name, { exact: true })
  const stage = page.getByRole('group', { name: 'Main view' })
  const settled = () => expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  return {
    button,
    field,
    stage,
    settled,
    ring: page.getByRole('application', { name: /^Ring of/ }),
    diagram: page.getByRole('application', { name: /^Space-time/ }),
    timeline: page.getByRole('slider', { name: 'Timeline' }),
    story: stage.getByRole('status'),
    inspector: page.getByRole('region', { name: 'Inspector' }),
    counts: page.getByRole('row', { name: /^This run/ }).getByRole('cell'),
    choose: (name: string, label: string) => field(name).selectOption({ label }),
    async save(item: string) {
      await button('Save').click()
      await page.getByRole('menuitem', { name: item }).click()
    },
  }
}

export const scenarioFile = (scenario: object) =>
  JSON.stringify({ format: 'ringside-scenario', version: 1, seed: 1, ...scenario })
