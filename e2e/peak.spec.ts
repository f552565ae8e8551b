import type { Page } from '@playwright/test'
import { expect, test } from './support/app.ts'

const figure = (page: Page, name: string) => page.locator('dt').getByText(name, { exact: true }).locator('+ dd')

test.use({ golden: true, viewport: { width: 1024, height: 640 } })

test('a stored peak test still shows its limit, and one that cannot tell shows none', async ({ app }) => {
  const { page } = app
  const summary = page.getByRole('region', { name: 'Synthèse' })
  const limit = figure(page, 'Seuil du serveur')
  await app.go('/history')
  await page.getByRole('list', { name: 'Exécutions' }).getByText(/^Q6/).first().click()
  await page.getByRole('button', { name: 'Rouvrir' }).click()
  await expect(summary).toContainText(/au plus \d+ connexions à la fois/)
  await expect(limit).toHaveText(/^\d+/)

  await page.getByRole('button', { name: 'Lancer', exact: true }).click()
  await expect(limit).toHaveText('Vérification…', { timeout: 30_000 })
  await page.getByRole('button', { name: 'Annuler', exact: true }).click()
  await expect(limit).toHaveText('Indéterminé')
  await expect(summary).toContainText('Ce test ne permet pas de connaître la limite du serveur')
  await app.expectLegible('peak unknown')
})
