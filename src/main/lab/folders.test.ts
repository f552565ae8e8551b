import { expect, test } from 'vitest'
import { experiments as shown } from '#renderer/lab/experiments.ts'
import { optionsOf } from '#shared/settings/setting.ts'
import { english } from '#shared/wording.ts'
import { loadExperiments } from './experiments.ts'

const experiments = await loadExperiments()
const sources = import.meta.glob('/src/**/*.{ts,vue,json}', { eager: true, query: '?raw', import: 'default' })

test('every folder is found, in the order of its question', () => {
  const folders = Object.keys(sources).flatMap((path) => /^\/src\/experiments\/([^/]+)\//.exec(path)?.[1] ?? [])
  expect(new Set(experiments.map(({ name }) => name))).toEqual(new Set(folders))
  const questions = experiments.map(({ question }) => question)
  expect(questions.length).toBeGreaterThanOrEqual(7)
  expect(questions).toEqual(questions.toSorted((a, b) => a - b))
})

test('the window finds the same, and a command that names one loads no other', async () => {
  expect(shown.map(({ job }) => job.name)).toEqual(experiments.map(({ job }) => job.name))
  for (const { name } of experiments) expect(await loadExperiments(name)).toMatchObject([{ name }])
})

test.each(experiments)('no source outside its folder names $name', ({ name, question }) => {
  // The bare word may mean something else elsewhere, such as an election's sweep.
  const anywhere = new RegExp(`\\b(experiments|lab)[./-]${name}(?![\\w-])`)
  const inTheLab = new RegExp(`['"\`]${name}['"\`.-]|[{,]\\s*${name}:`)
  const naming = Object.entries(sources).filter(([path, text]) => {
    if (path.startsWith(`/src/experiments/${name}/`) || /\.test\.ts$|test-support/.test(path)) return false
    // A new experiment may take a word that the lab already uses, such as `bandwidth`.
    return anywhere.test(text) || (question <= 7 && /\/lab[/.]/.test(path) && inTheLab.test(text))
  })
  expect(naming.map(([path]) => path)).toEqual([])
})

test.each(experiments)('$name has the texts of its screen and its settings', ({ name, settings }) => {
  const keys = [
    ...['name', 'title', 'asks', 'how', 'table'].map((key) => `experiments.${name}.${key}`),
    ...settings.map(({ texts }) => `${texts}.label`),
    ...settings.flatMap((setting) => optionsOf(setting).map((option) => `${setting.texts}.options.${option}`)),
  ]
  expect(keys.filter((key) => !english.has(key))).toEqual([])
})
