import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CalendarQueue } from './calendar-queue.ts'

test('gives events by tick, then by order of addition, however often the wheel turns', () => {
  const cases = fc
    .constantFrom(1, 31, 32, 64, 190, 5000)
    .chain((horizon) =>
      fc.tuple(fc.constant(horizon), fc.array(fc.option(fc.nat(horizon), { freq: 2 }), { size: 'large' })),
    )
  return fc.assert(
    fc.property(cases, ([horizon, actions]) => {
      const queue = new CalendarQueue(horizon)
      const model = []
      actions.forEach((wait, id) => {
        if (wait !== null) {
          model.push({ tick: queue.tick + wait, id, content: `m${id}` })
          return queue.add(wait, 0, id, `m${id}`)
        }
        const expected = model.sort((a, b) => a.tick - b.tick || a.id - b.id).shift()
        expect(queue.peek()).toBe(expected !== undefined)
        if (!expected) return
        expect({ tick: queue.tick, id: queue.id, content: queue.content }).toEqual(expected)
        queue.pop()
      })
    }),
  )
})
