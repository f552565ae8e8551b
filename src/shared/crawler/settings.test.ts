import { expect, test } from 'vitest'
import { optionsOf } from '../settings/setting.ts'
import { Wording } from '../wording.ts'
import { agreeOn, identityOf } from './identity.ts'
import { type CrawlInput, crawlOptions, fetchSettingsSchema, withDefaults, withRole } from './settings.ts'

test.each(['en', 'fr'] as const)('each option of the form has its texts in %s', (language) => {
  const keys = crawlOptions
    .filter(({ section }) => section)
    .flatMap((option) =>
      ['label', ...optionsOf(option).map((name) => `options.${name}`)].map((key) => `${option.texts}.${key}`),
    )
  expect(keys.length).toBeGreaterThan(20)
  expect(keys.filter((key) => !new Wording({ language }).has(key))).toEqual([])
})

test('the identity of a crawl is the text that its folder was named after, whatever options have been added since', () => {
  const usual = { ...withDefaults({}), types: ['jpg'], maxPages: 5, workers: 3, userAgent: 'Mine' }
  expect(identityOf({ ...usual, sites: ['a.example'], depth: 2, sitemaps: true, maxBytes: 9 })).toBe(
    '[null,["a.example"],2,false,true,false,["jpg"],0,9]',
  )
  expect(identityOf({ list: { kind: 'file', path: 'a.txt' }, types: [], minBytes: 0 })).toBe(
    '[{"kind":"file","path":"a.txt"},null,null,null,null,null,[],0,null]',
  )
})

test('an option changes the identity if it decides which files are collected, and only then', () => {
  for (const { key, role, sameFolder } of crawlOptions) {
    const decides = ['source', 'scope', 'filter'].includes(role) && !sameFolder
    expect(identityOf({ [key]: 'other' }) !== identityOf({}), key).toBe(decides)
  }
})

test('two runs agree whatever the order of their options, and where one lacks an option that is at its default', () => {
  expect(
    agreeOn('scope', { otherHosts: true, depth: 1 }, withDefaults({ depth: 1, otherHosts: true, retries: 0 })),
  ).toBe(true)
  expect(agreeOn('scope', { depth: 1 }, { depth: 1, maxPages: 7 })).toBe(false)
})

test('workers are told how to fetch and what to keep, and nothing of this machine', () => {
  const own = { out: 'here', caFile: 'ca.pem', queue: 'redis://:secret@host', logins: ['https://a:secret@host'] }
  const sent = fetchSettingsSchema.parse({ ...own, perHost: 2, types: ['png'] })
  expect(sent).toMatchObject({ perHost: 2, types: ['png'], retries: 3 })
  expect(Object.keys(sent).filter((key) => key in own)).toEqual([])
})

test('an option that was emptied replaces an earlier value', () => {
  const typed: CrawlInput = { workers: 2, depth: 5 }
  const resumed = { maxBitsPerSecond: 1e6, depth: 1, ...withRole(typed, 'fetch') }
  expect(resumed).toEqual({ workers: 2, depth: 1 })
})
