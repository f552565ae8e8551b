import { IntList } from '../model/int-tables.ts'

/** The target of an edge that was not followed. */
export const nowhere = -1

/** The edges of the states expanded so far, in order. A move has one edge for each of its successors. */
export class Graph {
  /** False while every edge leads to a later state, which rules out a cycle. */
  goesBack = false
  private readonly firstEdges = new IntList()
  /** Twice the target, plus 1 on a move's first edge. */
  private readonly edges = new IntList()

  constructor() {
    this.firstEdges.push(0)
  }

  get expanded(): number {
    return this.firstEdges.length - 1
  }

  get edgeCount(): number {
    return this.firstEdges.items[this.expanded]
  }

  get bytes(): number {
    return 4 * (this.firstEdges.length + this.edges.length)
  }

  addEdge(target: number, opensMove: boolean): void {
    if (target <= this.expanded && target !== nowhere) this.goesBack = true
    this.edges.push(target * 2 + Number(opensMove))
  }

  closeState(): void {
    this.firstEdges.push(this.edges.length)
  }

  /** A state's edges end where the next state's start. */
  firstEdge(state: number): number {
    return this.firstEdges.items[state]
  }

  target(edge: number): number {
    return this.edges.items[edge] >> 1
  }

  opensMove(edge: number): boolean {
    return (this.edges.items[edge] & 1) === 1
  }

  /** Which of its state's moves an edge belongs to, and which successor it is. */
  locate({ state, edge }: Link): { move: number; successor: number } {
    let move = -1
    let successor = 0
    for (let at = this.firstEdge(state); at <= edge; at++) {
      successor = this.opensMove(at) ? 0 : successor + 1
      if (successor === 0) move++
    }
    return { move, successor }
  }

  /** A shortest path from `origin`, along `usable` edges, that ends with an edge that `isGoal` accepts. */
  findPath(origin: number, isGoal: (link: Link) => boolean, usable?: Uint8Array): Link[] {
    const parents = new Int32Array(this.expanded).fill(nowhere)
    const arrivals = new Int32Array(this.expanded)
    const waiting = new IntList()
    waiting.push(origin)
    for (let next = 0; next < waiting.length; next++) {
      const state = waiting.items[next]
      for (let edge = this.firstEdge(state); edge < this.firstEdge(state + 1); edge++) {
        if (usable && !usable[edge]) continue
        if (isGoal({ state, edge })) {
          const path = [{ state, edge }]
          for (let at = state; at !== origin; at = parents[at]) path.push({ state: parents[at], edge: arrivals[at] })
          return path.reverse()
        }
        const target = this.target(edge)
        // States that are not expanded lie outside `parents`, and are skipped too.
        if (parents[target] !== nowhere || target === origin) continue
        parents[target] = state
        arrivals[target] = edge
        waiting.push(target)
      }
    }
    throw new Error('the state graph lacks a path that it should hold')
  }

  /** From the first state. */
  pathTo(goal: number): Link[] {
    return goal === 0 ? [] : this.findPath(0, ({ edge }) => this.target(edge) === goal)
  }
}

export interface Link {
  state: number
  edge: number
}
