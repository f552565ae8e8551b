const stateCell = 0
const idCell = 1
const arrivalCells = 2
const rowLength = 4

/**
 * What a step needs of each process, side by side in one array.
 * On a large ring, every further array would cost each step one more page of memory to look up.
 */
export class ProcessTable {
  readonly size: number
  private readonly cells: unknown[]

  constructor(size: number) {
    this.size = size
    this.cells = new Array<unknown>(size * rowLength).fill(null)
  }

  /** Gives a process its id, and empty channels. */
  reset(process: number, id: number): void {
    this.cells[process * rowLength + idCell] = id
    this.setLastArrival(process, false, 0)
    this.setLastArrival(process, true, 0)
  }

  id(process: number): number {
    return this.cells[process * rowLength + idCell] as number
  }

  state(process: number): unknown {
    return this.cells[process * rowLength + stateCell]
  }

  setState(process: number, state: unknown): void {
    this.cells[process * rowLength + stateCell] = state
  }

  /** The tick at which the latest message sent to a process from that side reaches it. */
  lastArrival(process: number, fromRight: boolean): number {
    return this.cells[process * rowLength + arrivalCells + (fromRight ? 1 : 0)] as number
  }

  setLastArrival(process: number, fromRight: boolean, tick: number): void {
    this.cells[process * rowLength + arrivalCells + (fromRight ? 1 : 0)] = tick
  }
}

/** The number in a state's `phase` field, or 0 where it has none. */
export function declaredPhase(state: unknown): number {
  const phase = (state as { phase?: unknown } | null | undefined)?.phase
  return typeof phase === 'number' && Number.isFinite(phase) ? phase : 0
}
