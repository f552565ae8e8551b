import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayOf } from '#main/election/simulator/test-support/run.ts'
import { builtInNames } from '#shared/election/algorithm-choice.ts'
import french from '#shared/texts/fr/player.json' with { type: 'json' }
import type { Wording } from '#shared/wording.ts'
import { type Box, isWithin, overlap, touchesDisc } from '../drawing/boxes.ts'
import type { Pen } from '../drawing/pen.ts'
import { fitText, textWidth } from '../drawing/text-width.ts'
import { drawCaptions, drawMessages } from './draw-ring.ts'
import { RingLayout } from './layout.ts'
import { placeMessages } from './message-places.ts'

const words = { t: (key: string) => (french.roles as Record<string, string>)[key.split('.')[2]] } as Wording
const token = () => '#000000'
const frames = fc.record({ width: fc.integer({ min: 190, max: 1300 }), height: fc.integer({ min: 170, max: 900 }) })
const typeScales = fc.constantFrom(1, 1.15)
const twelveDigits = fc.integer({ min: 1e11, max: 1e12 - 1 })
const idLists = (id: fc.Arbitrary<number>, maxLength: number) =>
  fc.uniqueArray(id, { minLength: 2, maxLength, size: 'max' })

/** Where each piece of text falls, and each box that is larger than a dot. */
function inkOf(draw: (pen: Pen) => void): { texts: Box[]; chips: Box[] } {
  const [texts, chips]: Box[][] = [[], []]
  draw({
    path() {},
    box: (centre, size) => size.height > 6 && chips.push({ ...centre, ...size }),
    text(text, { x, y }, { size, align = 'middle' }) {
      const width = textWidth(text, size)
      texts.push({ x: x + { start: width / 2, middle: 0, end: -width / 2 }[align], y, width, height: size })
    },
  })
  return { texts, chips }
}

test('captions, messages, processes and the count keep clear of each other, inside the frame', () =>
  fc.assert(
    fc.property(
      frames,
      typeScales,
      fc.record({
        algorithm: fc.constantFrom(...builtInNames),
        ids: fc.oneof(idLists(fc.nat(99), 26), idLists(twelveDigits, 14)),
        delay: fc.constantFrom('uniform', 'exponential', 'slow-link'),
        loss: fc.constantFrom(0, 0, 0.1),
        seed: fc.nat(1000),
      }),
      (frame, typeScale, scenario) => {
        const replay = replayOf(scenario)
        const { bidirectional } = replay.result.algorithm
        const layout = new RingLayout(frame, replay.size, bidirectional, typeScale, scenario.ids.map(String))
        for (const share of [0.1, 0.3, 0.6]) {
          const step = Math.round(share * replay.length)
          const [processes, messages] = [replay.processes(step), replay.inFlight(step)]
          const places = placeMessages(messages, replay.timeOf(step), layout, 1)
          expect(places).toHaveLength(messages.length)
          const boxes = [
            ...layout.centreBoxes,
            ...inkOf((pen) => drawCaptions(pen, layout, processes, token, words)).texts,
            ...inkOf((pen) => drawMessages(pen, layout, places, token)).chips,
          ]
          const misplaced = boxes.filter(
            (box, index) =>
              !isWithin(box, frame) ||
              boxes.slice(0, index).some((other) => overlap(box, other)) ||
              processes.some(({ position }) => touchesDisc(box, layout.at(position), layout.processRadius)),
          )
          expect(misplaced).toEqual([])
        }
      },
    ),
    { numRuns: 150 },
  ))

test('a ring takes most of its frame, and stays inside it', () =>
  fc.assert(
    fc.property(frames, typeScales, fc.integer({ min: 2, max: 200 }), fc.boolean(), (frame, scale, size, twoWay) => {
      const { radius, processRadius, captions } = new RingLayout(frame, size, twoWay, scale)
      const share = (2 * (radius + 1.5 * processRadius)) / Math.min(frame.width, frame.height)
      expect(share).toBeGreaterThan(captions ? 0.62 : 0.75)
      expect(share).toBeLessThanOrEqual(1)
    }),
  ))

test('on half a projector, twelve processes have captions and a long queue is all accounted for', () => {
  const replay = replayOf({ algorithm: 'le-lann', size: 12, delay: 'slow-link', slowFactor: 100, seed: 1 })
  const layout = new RingLayout({ width: 485, height: 500 }, 12, false, 1.15)
  expect(layout.captions?.size).toBeGreaterThan(11)
  const step = replay.stepAtTime(30)
  const texts = placeMessages(replay.inFlight(step), 30, layout, 1).flatMap(({ chip }) => chip?.text ?? [])
  expect(texts.reduce((sum, text) => sum + (text.startsWith('+') ? Number(text) : 1), 0)).toBe(12)
})

test('twelve-digit ids are legible, and no two look the same', () =>
  fc.assert(
    fc.property(
      fc.oneof(
        idLists(twelveDigits, 12),
        idLists(
          fc.nat(999).map((id) => 1e11 + id),
          12,
        ),
      ),
      frames,
      (ids, frame) => {
        const names = ids.map(String)
        const layout = new RingLayout(
          { width: frame.width + 130, height: frame.height + 150 },
          ids.length,
          false,
          1.15,
          names,
        )
        const lettered = names.map((name) => layout.letter(name))
        expect(Math.min(...lettered.map(({ size }) => size))).toBeGreaterThanOrEqual(7)
        expect(new Set(lettered.map(({ lines }) => lines.join(''))).size).toBe(ids.length)
        expect(new Set(names.map(layout.shorten)).size).toBe(ids.length)
      },
    ),
  ))

test('a list that is too long for its caption ends at a whole item, and says how many more it has', () => {
  const fitted = (text: string, room: string) => fitText(text, 10, textWidth(room, 8)).text
  expect(fitted('{10…09, 10…04, 10…11}', '{10…09, 10…04, +1}')).toBe('{10…09, 10…04, +1}')
  expect(fitted('{10…09, 10…04, 10…11}', '{10…09, 10…04}')).toBe('{10…09, +2}')
})

test('on a projector, no caption of Le Lann’s is cut, whatever the length of the ids', () => {
  for (const first of [1, 100, 10_000, 100_000, 1e11]) {
    const ids = Array.from({ length: 12 }, (_, index) => first + ((index * 7) % 12))
    const replay = replayOf({ algorithm: 'le-lann', ids, seed: 1 })
    const layout = new RingLayout({ width: 990, height: 520 }, 12, false, 1.15, ids.map(String))
    const texts: string[] = []
    const pen: Pen = { path() {}, box() {}, text: (text) => void texts.push(text) }
    for (let step = 0; step <= replay.length; step += 3) drawCaptions(pen, layout, replay.processes(step), token, words)
    expect(texts.filter((text) => text.includes('(12)')).length).toBeGreaterThan(0)
    expect(texts.filter((text) => text.endsWith('…'))).toEqual([])
  }
})
