import { expect, test } from 'vitest'
import { builtInNames, builtInsNamedIn, findBuiltIn, inEveryFolder, lectureOf, titleOf } from './algorithm-choice.ts'

const filesOf = (names) => Object.fromEntries(names.map((name) => [`../../algorithms/${name}/theory.ts`, { name }]))

test('a folder that lacks a file is named, with the file', () => {
  const [first, ...others] = builtInNames
  expect(() => inEveryFolder('theory.ts', filesOf(others))).toThrow(`src/algorithms/${first}/theory.ts is missing`)
  expect(() => inEveryFolder('theory.ts', filesOf([...builtInNames, 'half-done']))).toThrow(
    'src/algorithms/half-done/lecture.ts is missing',
  )
})

test('names are read as people write them', () => {
  expect(['Chang–Roberts', 'ChangRoberts', 'chang'].map(findBuiltIn)).toEqual([
    'chang-roberts',
    'chang-roberts',
    undefined,
  ])
  expect(builtInsNamedIn('tp2_LeLann.ts')).toEqual(['le-lann'])
  expect(builtInsNamedIn('Roddeh.js')).toEqual(['itai-rodeh'])
  expect(builtInsNamedIn('changes.ts')).toEqual([])
})

test('a name that outlived its folder can still be shown', () => {
  expect(titleOf('removed')).toBe('removed')
  expect(lectureOf('removed').stateLabel({ best: 3 })).toBe('best 3')
})
