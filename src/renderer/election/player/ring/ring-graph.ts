import cytoscape, { type Core, type ElementDefinition, type StylesheetJson } from 'cytoscape'
import type { Token } from '#renderer/ui/palette.ts'
import type { ProcessView, Role } from '#shared/election/replay/views.ts'
import type { Viewport } from '../drawing/canvas-pen.ts'
import { borderWidth, looks, radiusOf } from '../drawing/looks.ts'
import { fontFamily, type Point } from '../drawing/pen.ts'
import { type Channel, keyOf, receiverOf, type Selection } from '../state/selection.ts'
import type { RingLayout } from './layout.ts'

/** Restyling a whole ring of 200 at once would hold up a frame. */
const changesPerFrame = 32

const offset = (point: Point, origin: Point): string => `${point.x - origin.x}px ${point.y - origin.y}px`

/** Control points that bend a channel along the ring, in Cytoscape's terms: along and across its chord. */
function bend(layout: RingLayout, channel: Channel): Record<string, unknown> {
  const { clearance, size, radius } = layout
  const [from, to] = [layout.at(channel.from), layout.at(receiverOf(channel, size))]
  const count = Math.ceil(12 / size)
  const stride = (1 - 2 * clearance) / count
  const bulge = radius * (1 / Math.cos((Math.PI * stride) / size) - 1) * layout.openSide(channel.side)
  const chord = { x: to.x - from.x, y: to.y - from.y }
  const length = Math.hypot(chord.x, chord.y)
  const controls = Array.from({ length: count }, (_, index) => {
    const { x, y } = layout.along(channel, clearance + (index + 0.5) * stride, bulge)
    return { x: x - from.x, y: y - from.y }
  })
  return {
    tail: offset(layout.along(channel, clearance), from),
    head: offset(layout.along(channel, 1 - clearance), to),
    weights: controls.map(({ x, y }) => (x * chord.x + y * chord.y) / length ** 2),
    distances: controls.map(({ x, y }) => (y * chord.x - x * chord.y) / length),
  }
}

function roleStyle(role: Role, layout: RingLayout, token: Token): object {
  const { outline, fill, border, ink } = looks[role]
  const radius = radiusOf(role, layout.processRadius)
  const shape =
    typeof outline === 'number'
      ? { shape: outline === 1 ? 'ellipse' : 'round-rectangle', 'corner-radius': `${outline * radius}` }
      : { shape: 'polygon', 'shape-polygon-points': outline.flatMap(({ x, y }) => [x, y]) }
  return {
    ...shape,
    width: 2 * radius,
    height: 2 * radius,
    color: token(ink),
    'background-color': token(fill),
    'border-color': token(border),
    'border-width': borderWidth(radius),
    'z-index': Number(role === 'leader'),
  }
}

function stylesheet(layout: RingLayout, token: Token): StylesheetJson {
  const line = (colour: string): object => ({ 'line-color': token(colour), 'target-arrow-color': token(colour) })
  const styles = {
    core: { 'active-bg-opacity': 0 },
    node: {
      label: 'data(name)',
      'font-family': fontFamily,
      'font-size': 'data(nameSize)',
      'font-weight': 600,
      'min-zoomed-font-size': 6,
      'text-wrap': 'wrap',
      'text-valign': 'center',
      'overlay-opacity': 0,
    },
    ...Object.fromEntries(Object.keys(looks).map((role) => [`node.${role}`, roleStyle(role as Role, layout, token)])),
    edge: {
      ...line('border-strong'),
      width: layout.channelWidth,
      'curve-style': 'unbundled-bezier',
      'edge-distances': 'node-position',
      'control-point-weights': 'data(weights)',
      'control-point-distances': 'data(distances)',
      'source-endpoint': 'data(tail)',
      'target-endpoint': 'data(head)',
      'target-arrow-shape': layout.processRadius > 5 ? 'triangle' : 'none',
      'arrow-scale': Math.min(1.15, layout.processRadius / 20),
      'overlay-opacity': 0,
    },
    'edge.slow': { ...line('warning'), 'line-style': 'dashed' },
    'edge.chosen': { ...line('accent-text'), width: 1.8 * layout.channelWidth },
  }
  return Object.entries(styles).map(([selector, style]) => ({ selector, style })) as StylesheetJson
}

interface Listeners {
  /** In the ring's own coordinates, with the process or channel that is there. */
  tap(point: Point, part?: Selection): void
  hover(point: Point, part?: Selection): void
  move(view: Viewport): void
}

/** Processes and channels. Messages move on a canvas above, so that Cytoscape draws only when a role changes. */
export class RingGraph {
  private readonly graph: Core
  private roles: Role[] = []
  private nextFrame = 0

  constructor(container: HTMLElement, listeners: Listeners) {
    const graph = cytoscape({ container, minZoom: 1, maxZoom: 12, autoungrabify: true, autounselectify: true })
    graph.on('tap', ({ position, target }) => listeners.tap(position, target.data('part')))
    graph.on('mousemove', ({ position, target }) => listeners.hover(position, target.data('part')))
    graph.on('viewport', () => {
      const view = { zoom: graph.zoom(), ...graph.pan() }
      // The whole ring stays in the middle: only a part of it can be dragged.
      if (view.zoom === 1 && (view.x !== 0 || view.y !== 0)) graph.pan({ x: 0, y: 0 })
      else listeners.move(view)
    })
    this.graph = graph
  }

  /** `slowLink` is the position at the left end of the slow link. */
  build(layout: RingLayout, processes: ProcessView[], token: Token, slowLink?: number): void {
    const { graph } = this
    const nodes = processes.map(({ position, name, role }): ElementDefinition => {
      const part = { position }
      const { lines, size } = layout.letter(name)
      const data = { id: keyOf(part), part, name: lines.join('\n'), nameSize: size }
      return { data, position: layout.at(position), classes: role }
    })
    const edges = layout.channels.map((part): ElementDefinition => {
      const to = receiverOf(part, layout.size)
      const ends = { source: keyOf({ position: part.from }), target: keyOf({ position: to }) }
      const slow = (part.side === 'right' ? part.from : to) === slowLink
      return { data: { id: keyOf(part), part, ...ends, ...bend(layout, part) }, classes: slow ? 'slow' : '' }
    })
    cancelAnimationFrame(this.nextFrame)
    graph.elements().remove()
    graph.resize().style(stylesheet(layout, token))
    graph.add([...nodes, ...edges])
    graph.userZoomingEnabled(layout.crowded).userPanningEnabled(layout.crowded).reset()
    this.roles = processes.map(({ role }) => role)
  }

  show(processes: ProcessView[]): void {
    cancelAnimationFrame(this.nextFrame)
    const changed = processes.filter(({ role }, index) => role !== this.roles[index])
    for (const process of changed.slice(0, changesPerFrame)) {
      this.graph.$id(keyOf(process)).classes(process.role)
      this.roles[process.position - 1] = process.role
    }
    if (changed.length > changesPerFrame) this.nextFrame = requestAnimationFrame(() => this.show(processes))
  }

  choose(part?: Selection): void {
    this.graph.$('.chosen').removeClass('chosen')
    if (part && 'side' in part) this.graph.$id(keyOf(part)).addClass('chosen')
  }

  /** Zooms in or out, bringing `focus` to the middle until the whole ring fits again. */
  zoomBy(factor: number, focus: Point): void {
    const { graph } = this
    const zoom = Math.min(graph.maxZoom(), graph.zoom() * factor)
    if (zoom <= 1) graph.reset()
    else
      graph.viewport({ zoom, pan: { x: graph.width() / 2 - focus.x * zoom, y: graph.height() / 2 - focus.y * zoom } })
  }

  destroy(): void {
    cancelAnimationFrame(this.nextFrame)
    this.graph.destroy()
  }
}
