import { expect, test } from './support/app.ts'

test('the Column field says which column will be read, or asks for one', async ({ app }) => {
  const { page } = app
  await app.go('/crawler/crawl')
  await page.getByRole('radio', { name: 'Paste', exact: true }).check()
  const links = page.getByRole('textbox', { name: 'Links', exact: true })
  const column = page.getByRole('textbox', { name: 'Column' })

  await links.fill('name,profile_image_url,website_url\nAda,http://h.test/7,http://site.test/')
  await expect(column).toHaveAccessibleDescription('The links of column 2, “profile_image_url”, are taken.')
  await links.fill('Before,After\nhttp://h.test/a.jpg,http://h.test/b.jpg')
  await expect(column).toHaveAccessibleDescription(/^Several columns of the list hold links: 1 \(Before\), 2 \(After\)/)
  await column.fill('after')
  await expect(column).toHaveAccessibleDescription('The links of column 2, “After”, are taken.')
})
