import { expect, test } from 'vitest'
import { identityOf } from '#shared/crawler/identity.ts'
import { crawlSchema } from '#shared/crawler/settings.ts'
import { changedIn, formOf, inputOf, optionsIn } from './crawl-form.ts'

test('a run’s settings come back from the form that they filled, without its answers', () => {
  const input = { sites: ['a.example', 'b.example'], depth: 3, documents: true, types: ['jpg', 'png'], out: ' odd ' }
  const filled = formOf({ ...input, dropPending: true, logins: ['https://a:b@host'] })
  expect(filled).toMatchObject({ mode: 'site', sites: 'a.example\nb.example', types: 'jpg, png' })
  expect(crawlSchema.parse(inputOf(filled))).toEqual(crawlSchema.parse(input))
})

test('a stored form gives the identity that it always gave', () => {
  const stored = { list: { kind: 'text', text: 'x' } as const, types: '*.jpg; .png', depth: -1, userAgent: ' ' }
  const input = inputOf({ ...formOf({}), ...stored })
  expect(identityOf(input)).toBe('[{"kind":"text","text":"x"},null,null,null,null,null,["jpg","png"],0,null]')
  expect(crawlSchema.parse({ ...input, discard: true })).toMatchObject({ depth: 0, userAgent: undefined })
})

test('a site’s options are shown before its address is typed, and a folded section names only what was changed', () => {
  const list = inputOf({ ...formOf({}), sitemaps: true })
  const site = inputOf({ ...formOf({}), sitemaps: true, mode: 'site', ownSite: true })
  expect(optionsIn('exploration', list)).toEqual([])
  expect(changedIn('exploration', site).map(({ key }) => key)).toEqual(['sitemaps'])
  expect(changedIn('filters', site)).toEqual([])
})
