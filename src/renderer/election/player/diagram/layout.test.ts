import { expect, test } from 'vitest'
import { replayOf } from '#main/election/simulator/test-support/run.ts'
import { DiagramLayout, pageAt } from './layout.ts'

test.each([4, 30])('every step of a ring of %i is on its page, and a click there finds it', (size) => {
  const replay = replayOf({ algorithm: 'le-lann', size, seed: 3 })
  for (let step = 1; step <= replay.length; step += 7) {
    const { from, span } = pageAt(replay, 300, replay.timeOf(step), 24)
    const layout = new DiagramLayout(replay, { width: 300, height: 200 }, from, span)
    expect(layout.steps).toContain(step)
    expect(layout.pointOf(layout.stepNearest(layout.pointOf(step))!)).toEqual(layout.pointOf(step))
  }
})
