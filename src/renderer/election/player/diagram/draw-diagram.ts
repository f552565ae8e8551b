import type { Token } from '#renderer/ui/palette.ts'
import type { MessageView, Role } from '#shared/election/replay/views.ts'
import type { Wording } from '#shared/wording.ts'
import { type Box, overlap } from '../drawing/boxes.ts'
import { drawRole, messageColour, tint } from '../drawing/looks.ts'
import { arrowhead, disc, type Paint, type Pen, type Point } from '../drawing/pen.ts'
import { maxShownMessages } from '../state/shown-run.ts'
import type { DiagramLayout } from './layout.ts'

const lifelines: Record<Role, { colour: string; width: number; dashed?: boolean }> = {
  waiting: { colour: 'accent', width: 1, dashed: true },
  active: { colour: 'accent', width: 2.5 },
  passive: { colour: 'border', width: 1.5 },
  leader: { colour: 'leader', width: 4 },
  crashed: { colour: 'bad', width: 1, dashed: true },
}

function tickTimes({ from, to, left, right }: DiagramLayout): number[] {
  const rough = ((to - from) * 60) / Math.max(60, right - left)
  const power = 10 ** Math.floor(Math.log10(rough))
  const stride = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  const first = Math.ceil(from / stride)
  return Array.from({ length: Math.floor(to / stride) - first + 1 }, (_, index) => (first + index) * stride)
}

function drawAxes(pen: Pen, layout: DiagramLayout, token: Token, words: Wording): void {
  const { replay, typeSize, top, bottom, rowHeight } = layout
  const lettering = { size: typeSize, colour: token('text-muted') }
  for (const time of tickTimes(layout)) {
    const x = layout.x(time)
    pen.path(
      [top, bottom + 3].map((y) => ({ x, y })),
      { stroke: token('sunken') },
    )
    pen.text(words.number(time, 2), { x, y: bottom + 1.1 * typeSize }, lettering)
  }
  const every = Math.ceil(((layout.detailed ? 0.95 : 1.5) * typeSize) / rowHeight)
  for (let position = 1; position <= replay.size; position += every) {
    const at = { x: layout.left - typeSize, y: layout.y(position) }
    pen.text(replay.process(position, 0).name, at, { ...lettering, align: 'end', bold: true })
  }
}

function drawLoop(pen: Pen, layout: DiagramLayout, token: Token): void {
  const { replay, top, bottom } = layout
  const { loop } = replay.result
  if (!loop) return
  const period = loop.lastStep - loop.firstStep + 1
  for (let first = loop.firstStep - 1; first + period <= replay.length; first += period) {
    const start = Math.max(layout.left, layout.x(replay.timeOf(first)))
    const end = Math.min(layout.right, layout.x(replay.timeOf(first + period)))
    if (end - start < 4) continue
    const size = { width: end - start - 2, height: bottom - top }
    const paint = { fill: tint(token('bad'), token('surface'), 0.07), stroke: token('bad'), dashed: true }
    pen.box({ x: (start + end) / 2, y: (top + bottom) / 2 }, size, 6, paint)
  }
}

function drawLifelines(pen: Pen, layout: DiagramLayout, token: Token): void {
  const { replay, steps } = layout
  const stretches = replay.processes(layout.opening).map(({ role }) => ({ role, x: layout.left }))
  const close = (process: number, x: number): void => {
    const { colour, ...paint } = lifelines[stretches[process].role]
    const points = [stretches[process].x, x].map((end) => ({ x: end, y: layout.y(process + 1) }))
    pen.path(points, { ...paint, stroke: token(colour) })
  }
  for (const step of steps) {
    const process = replay.trace.steps.process[step - 1]
    const { role } = replay.process(process + 1, step)
    if (role === stretches[process].role) continue
    const { x } = layout.pointOf(step)
    close(process, x)
    stretches[process] = { role, x }
  }
  stretches.forEach((_, process) => close(process, layout.right))
}

/** A message that crosses from the last position to the first leaves by one edge and comes back by the other. */
export function drawArrow(
  pen: Pen,
  layout: DiagramLayout,
  message: MessageView,
  paint: Paint & { stroke: string },
): void {
  const { from, to, side, sentTime, arrivalTime, fate } = message
  const direction = side === 'right' ? 1 : -1
  const duration = Math.max(1e-6, arrivalTime - sentTime)
  const reach = fate === 'lost' ? 0.5 : 1
  const [first, last] = [
    Math.max(0, (layout.from - sentTime) / duration),
    Math.min(reach, (layout.to - sentTime) / duration + 1e-6),
  ]
  const at = (share: number, origin: number): Point => ({
    x: layout.x(sentTime + share * duration),
    y: layout.y(origin + direction * share),
  })
  const piece = (start: number, end: number, origin: number): void => {
    if (start < end) pen.path([at(start, origin), at(end, origin)], { ...paint, dashed: fate !== 'sent' })
  }
  const cut = from + direction === to ? 1 : 0.5
  piece(first, Math.min(last, cut), from)
  piece(Math.max(first, cut), last, to - direction)

  if (!layout.detailed || last < reach || first >= last) return
  if (fate === 'lost')
    return pen.text('×', at(reach, from), { size: 1.3 * layout.typeSize, colour: paint.stroke, bold: true })
  const [tail, tip] = [at(0, to - direction), at(1, to - direction)]
  const length = Math.min(9, layout.rowHeight / 2)
  arrowhead(pen, tip, Math.atan2(tip.y - tail.y, tip.x - tail.x), length, paint.stroke)
}

/** Only where the arrows are far enough apart for labels to be read. */
function drawLabel(pen: Pen, layout: DiagramLayout, message: MessageView, token: Token, drawn: Box[]): void {
  const { from, side, sentTime, arrivalTime, label } = message
  const size = 0.8 * layout.typeSize
  const time = sentTime + 0.4 * (arrivalTime - sentTime)
  const frame = { width: size * (0.6 * label.length + 0.4), height: 1.1 * size }
  const roomy = layout.rowHeight > 2.4 * size && layout.x(layout.from + 1) - layout.left > 1.6 * frame.width
  if (!roomy || time < layout.from || time > layout.to) return
  const at = { x: layout.x(time), y: layout.y(from + (side === 'right' ? 0.4 : -0.4)) }
  const box = { ...at, ...frame }
  if (drawn.some((other) => overlap(box, other))) return
  drawn.push(box)
  pen.box(at, frame, size / 2, { fill: token('surface') })
  pen.text(label, at, { size, colour: token('text') })
}

export function drawDiagram(pen: Pen, layout: DiagramLayout, token: Token, words: Wording): void {
  const { replay, steps, detailed, rowHeight } = layout
  drawLoop(pen, layout, token)
  drawAxes(pen, layout, token, words)
  if (detailed) drawLifelines(pen, layout, token)

  const views = steps.map((step) => replay.step(step))
  const carriedOver = replay.inFlight(layout.opening, maxShownMessages)
  const messages = [...carriedOver, ...views.flatMap(({ sent }) => sent)]
  for (const message of messages) {
    const stroke = message.fate === 'lost' ? token('bad') : messageColour(message.label, token)
    drawArrow(pen, layout, message, { stroke, width: detailed ? 1.4 : 1 })
  }

  // The names of the processes have the left margin.
  const labels: Box[] = [{ x: 0, y: 0, width: 2 * layout.left, height: Infinity }]
  for (const message of detailed ? messages : [])
    if (message.fate !== 'lost') drawLabel(pen, layout, message, token, labels)

  const radius = Math.max(4, Math.min(7, rowHeight / 2))
  for (const { step, kind, elected } of views) {
    const at = layout.pointOf(step)
    if (elected) drawRole(pen, 'leader', at, 1.5 * radius, token)
    else if (kind === 'crash') drawRole(pen, 'crashed', at, radius, token)
    else if (detailed) disc(pen, at, Math.min(2.2, rowHeight / 6), { fill: token('text') })
  }
}
