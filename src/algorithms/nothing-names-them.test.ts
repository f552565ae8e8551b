import { expect, test } from 'vitest'
import { builtInNames, titleOf } from '#shared/election/algorithm-choice.ts'

const sources = import.meta.glob(
  ['../{main,preload,renderer,shared,experiments}/**/*.{ts,vue,json,css}', '!**/*.test.ts', '!**/test-support/**'],
  { eager: true, query: '?raw', import: 'default' },
)

/** Lessons and defaults, and the sample class for grading. */
const allowed = [/\/lessons\.(ts|json)$/, /main\/election\/editor\/submissions\.ts$/]

test.each(builtInNames)('no source file outside its folder names %s', (name) => {
  // A folder may be called by a common word, such as `echo`, so its name counts only as a string, a key or a path.
  const title = titleOf(name).replace(/[^\p{L}\d]+/gu, '.?')
  const spelled = new RegExp(`\\b${title}\\b|['"\`]${name}['"\`]|algorithms[./]${name}\\b`, 'i')
  const paths = Object.keys(sources).filter((path) => !allowed.some((pattern) => pattern.test(path)))
  expect(paths.length).toBeGreaterThan(100)
  expect(paths.filter((path) => spelled.test(sources[path]))).toEqual([])
})
