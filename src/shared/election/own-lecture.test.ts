import { expect, test } from 'vitest'
import { ownLecture } from './own-lecture.ts'

test('a long label never ends in a part of a number, which would read as another', () => {
  expect(ownLecture.stateLabel({ list: [101, 102, 103, 104] })).toBe('list [101,102,103…')
  expect(ownLecture.stateLabel({ seen: [11, 102, 3, 104, 105] })).toBe('seen [11,102,3,…')
})
