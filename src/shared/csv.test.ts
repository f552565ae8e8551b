import { expect, test } from 'vitest'
import { csvLine } from './csv.ts'

test('text stays text in a spreadsheet', () => {
  expect(csvLine(['=1+1', ' @SUM(A1)', '-2', -2, 'a,"b"\nc', null])).toBe(`'=1+1,' @SUM(A1),'-2,-2,"a,""b""\nc",\r\n`)
})

test('French spreadsheets get semicolons and decimal commas', () => {
  expect(csvLine([1.5, 'a;b', true], 'fr')).toBe('1,5;"a;b";true\r\n')
})
