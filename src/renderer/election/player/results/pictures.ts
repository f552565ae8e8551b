import { tokens } from '#renderer/ui/palette.ts'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import type { Replay } from '#shared/election/replay/replay.ts'
import type { Wording } from '#shared/wording.ts'
import { drawDiagram } from '../diagram/draw-diagram.ts'
import { DiagramLayout, pageAt } from '../diagram/layout.ts'
import type { Box } from '../drawing/boxes.ts'
import type { Drawing, Pen, Size } from '../drawing/pen.ts'
import { fitText } from '../drawing/text-width.ts'
import { drawCaptions, drawGraph, drawMessages } from '../ring/draw-ring.ts'
import { RingLayout } from '../ring/layout.ts'
import { placeMessages } from '../ring/message-places.ts'
import { maxShownMessages } from '../state/shown-run.ts'

// Pictures are for paper and slides, so they are light whatever the window's theme.
const token = tokens('light')

/** A picture holds as many steps as a window this wide would, so that most runs fit whole. */
const pagedWidth = 2000

function onWhite(size: Size, draw: (pen: Pen) => void): Drawing {
  return {
    ...size,
    draw(pen) {
      pen.box({ x: size.width / 2, y: size.height / 2 }, size, 0, { fill: token('surface') })
      draw(pen)
    },
  }
}

export function ringPicture(
  replay: Replay,
  step: number,
  words: Wording,
  size: Size,
  time = replay.timeOf(step),
): Drawing {
  const processes = replay.processes(step)
  const names = processes.map(({ name }) => name)
  const layout = new RingLayout(size, replay.size, replay.result.algorithm.bidirectional, 1, names)
  const { messages } = replay.counts(step)
  const em = layout.centreSize
  const [upper, lower] = layout.centreBoxes
  return onWhite(size, (pen) => {
    const write = (line: string, { x, y, width }: Box, drop: number, bold = false): void => {
      const fitted = fitText(line, 1.1 * em, width)
      pen.text(
        fitted.text,
        { x, y: y + drop * em },
        { size: fitted.size, colour: token(bold ? 'text' : 'text-muted'), bold },
      )
    }
    write(words.number(messages), upper, 0, true)
    write(words.t('player.centre.messages', { count: messages }), upper, 1.3)
    write(words.t('player.step', { step }), upper, -1.5)
    write(titleOf(replay.result.scenario.algorithm, words), lower, 0, true)
    drawGraph(pen, layout, processes, token)
    drawCaptions(pen, layout, processes, token, words)
    drawMessages(pen, layout, placeMessages(replay.inFlight(step, maxShownMessages), time, layout, 1), token)
  })
}

export const fitsOnePicture = (replay: Replay): boolean =>
  pageAt(replay, pagedWidth, 0).span >= replay.timeOf(replay.length)

/** The whole run, or the page of a long one that holds `time`. */
export function diagramPicture(replay: Replay, words: Wording, size: Size, time = 0): Drawing {
  const plot = { ...size, height: size.height - 26 }
  const { from, span } = pageAt(replay, pagedWidth, time)
  const layout = new DiagramLayout(replay, plot, from, span)
  return onWhite(size, (pen) => {
    drawDiagram(pen, layout, token, words)
    const title = words.t(`player.timeAxis.${replay.result.scenario.mode}`)
    pen.text(title, { x: plot.width / 2, y: plot.height + 8 }, { size: layout.typeSize, colour: token('text-muted') })
  })
}
