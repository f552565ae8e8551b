import { findTraps, type Traps } from './components.ts'
import type { Explorer } from './explorer.ts'
import type { Link } from './graph.ts'

/** What fairness tells apart among a state's moves: the channel, and without FIFO the message too. */
function labelsAt(explorer: Explorer, state: number): string[] {
  const { slots, messages, count } = explorer.movesAt(state)
  const { fifo } = explorer.world.queues
  return slots.slice(0, count).map((slot, move) => (fifo ? `${slot}` : `${slot} ${messages[move]}`))
}

/**
 * The first state of the first trap in which every message is delivered in the end. A move stays possible until it
 * is taken, so one that a trap never takes is possible in all its states, and looking at the first is enough.
 */
function findFairEntry(explorer: Explorer, { component, usable }: Traps): number | undefined {
  const { graph, strategy } = explorer
  const traps = new Map<number, { entry: number; owed: Set<string> }>()
  for (let state = 0; state < graph.expanded; state++) {
    const edges = usable.subarray(graph.firstEdge(state), graph.firstEdge(state + 1))
    if (!edges.includes(1)) continue
    if (strategy.reduction.cycles === 'all-fair') return state

    const labels = labelsAt(explorer, state)
    const trap = traps.get(component[state]) ?? { entry: state, owed: new Set(labels) }
    traps.set(component[state], trap)
    for (let at = 0, move = -1; at < edges.length; at++) {
      if (graph.opensMove(graph.firstEdge(state) + at)) move++
      if (edges[at]) trap.owed.delete(labels[move])
    }
    if (trap.owed.size === 0) return trap.entry
  }
  return undefined
}

/** A way into, and once round, a set of states where a fair scheduler can keep the ring from ever electing. */
export function findFairLoop(explorer: Explorer, onRound: () => void): { path: Link[]; loop: Link[] } | undefined {
  const { graph, strategy } = explorer
  const traps = findTraps(graph, (state) => explorer.isLeaderless(state), onRound)
  const entry = traps && findFairEntry(explorer, traps)
  if (!traps || entry === undefined) return undefined

  const labelOf = (link: Link): string => labelsAt(explorer, link.state)[graph.locate(link).move]
  const owed = new Set(strategy.reduction.cycles === 'all-fair' ? [] : labelsAt(explorer, entry))
  let loop: Link[] = []
  let at = entry
  while (owed.size > 0) {
    const leg = graph.findPath(at, (link) => owed.has(labelOf(link)), traps.usable)
    owed.delete(labelOf(leg[leg.length - 1]))
    loop = loop.concat(leg)
    at = graph.target(leg[leg.length - 1].edge)
  }
  if (at !== entry || loop.length === 0)
    loop = loop.concat(graph.findPath(at, ({ edge }) => graph.target(edge) === entry, traps.usable))
  return { path: graph.pathTo(entry), loop }
}
