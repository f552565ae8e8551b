import type { Graph } from './graph.ts'

export const outside = -1

/** The strongly connected components along `usable` edges, by Tarjan's algorithm with its own stack. */
function findComponents(graph: Graph, usable: Uint8Array): Int32Array {
  const count = graph.expanded
  const component = new Int32Array(count).fill(outside)
  /** 0 until a state is visited; then the lowest place on `open` that it reaches, from 1. */
  const low = new Int32Array(count)
  const open = new Int32Array(count + 1)
  const path = new Int32Array(count)
  const nextEdge = new Int32Array(count)
  let openCount = 0
  let depth = -1
  const visit = (state: number): void => {
    open[(low[state] = ++openCount)] = path[++depth] = state
    nextEdge[depth] = graph.firstEdge(state)
  }

  for (let root = 0; root < count; root++) {
    if (low[root] === 0) visit(root)
    while (depth >= 0) {
      const state = path[depth]
      const edge = nextEdge[depth]
      if (edge === graph.firstEdge(state + 1)) {
        if (open[low[state]] === state) while (openCount >= low[state]) component[open[openCount--]] = state
        depth--
        continue
      }
      const target = graph.target(edge)
      // The same edge is looked at again once its target is done.
      if (usable[edge] && low[target] === 0) visit(target)
      else {
        if (usable[edge] && component[target] === outside) low[state] = Math.min(low[state], low[target])
        nextEdge[depth]++
      }
    }
  }
  return component
}

/** Drops the moves with a successor that `stays` refuses (or only that successor), and counts the edges left. */
function keepEdges(
  graph: Graph,
  usable: Uint8Array,
  stays: (state: number, target: number) => boolean,
  wholeMoves: boolean,
): number {
  let kept = 0
  for (let state = 0; state < graph.expanded; state++) {
    const end = graph.firstEdge(state + 1)
    for (let edge = graph.firstEdge(state); edge < end;) {
      const first = edge
      let keep = usable[first] === 1
      do keep &&= stays(state, graph.target(edge))
      while (++edge < end && wholeMoves && !graph.opensMove(edge))
      for (let at = first; at < edge; at++) usable[at] = Number(keep)
      if (keep) kept += edge - first
    }
  }
  return kept
}

export function hasCycle(graph: Graph): boolean {
  if (!graph.goesBack) return false
  const usable = new Uint8Array(graph.edgeCount).fill(1)
  keepEdges(graph, usable, (_, target) => target >= 0 && target < graph.expanded, false)
  const component = findComponents(graph, usable)
  return keepEdges(graph, usable, (state, target) => component[state] === component[target], false) > 0
}

export interface Traps {
  /** By state. */
  component: Int32Array
  /** By edge: 1 for the moves that stay in their trap. */
  usable: Uint8Array
}

/**
 * The largest sets of `allowed` states in which a scheduler can stay for ever, whatever is drawn, and pass through
 * every state again and again: the maximal end components of the decision process.
 */
export function findTraps(graph: Graph, allowed: (state: number) => boolean, onRound: () => void): Traps | undefined {
  if (!graph.goesBack) return undefined
  const usable = new Uint8Array(graph.edgeCount).fill(1)
  let kept = keepEdges(graph, usable, (_, target) => target >= 0 && target < graph.expanded && allowed(target), true)
  while (kept > 0) {
    onRound()
    const component = findComponents(graph, usable)
    const before = kept
    kept = keepEdges(graph, usable, (state, target) => component[state] === component[target], true)
    if (kept === before) return { component, usable }
  }
  return undefined
}
