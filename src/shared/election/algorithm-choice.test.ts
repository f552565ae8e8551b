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

test('a title in an algorithm’s texts comes before that of its lecture', () => {
  const texts = { 'algorithms.peterson.title': 'Écho avec extinction' }
  const words = { has: (key) => key in texts, t: (key) => texts[key] }
  const choices = ['peterson', 'franklin', { name: 'peterson', source: '' }]
  expect(choices.map((choice) => titleOf(choice, words))).toEqual(['Écho avec extinction', 'Franklin', 'peterson'])
  expect(titleOf('peterson')).toBe('Peterson')
})
