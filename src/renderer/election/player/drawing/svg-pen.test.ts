import { expect, test } from 'vitest'
import { toSvg } from './svg-pen.ts'

test('a label from a student’s algorithm stays text', () => {
  const svg = toSvg({
    width: 10,
    height: 10,
    draw: (pen) => pen.text('</text><script>&', { x: 5, y: 5 }, { size: 10, colour: '#000000' }),
  })
  expect(svg).toContain('>&lt;/text&gt;&lt;script&gt;&amp;</text></svg>')
})
