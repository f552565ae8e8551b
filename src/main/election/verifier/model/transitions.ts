import { type Call, type Effects, type Machine, noText, type Process } from '#main/election/sandbox/machine.ts'
import { detached } from '#shared/election/packed-text.ts'
import { type Budget, LimitReached } from '../budget.ts'
import { PairMap } from './int-tables.ts'

/** What a process must do next. */
export const stage = { init: 0, start: 1, receive: 2 } as const

/** Whether a local state is a relay: one that every message leaves as it is, with no draw. */
export const relay = { possible: 0, assumed: 1, ruledOut: 2 } as const

/** One way in which a step can turn out. */
export interface Successor {
  local: number
  /** 1 where the process was not the leader and now is. */
  newLeaders: number
  /** Twice the message's number, plus 1 where it goes to the left. */
  sends: number[]
  draws: number[]
}

const maxSuccessors = 100_000
const maxDrawsPerStep = 1000
const bytesPerEntry = 250
/** A call of the algorithm takes about as long as this many remembered steps. */
const workPerCall = 50

/** Numbers local states and messages, and remembers what each step does, so that the algorithm runs once a case. */
export class Transitions {
  readonly machine: Machine
  /** By local state. */
  readonly stages: number[] = []
  readonly relays: number[] = []
  /** How many local states were assumed to be relays, then seen not to be. */
  wrongAssumptions = 0
  /** Texts, by number. */
  readonly messages: string[] = []
  hasDrawn = false
  bytes = 0

  private readonly budget: Budget
  private readonly locals: { owner: Owner; elected: boolean; text: string }[] = []
  private readonly owners = new Map<string, Owner>()
  private readonly messageNumbers = new Map<string, number>()
  private readonly known = new PairMap()
  private readonly lists: Successor[][] = [[]]

  constructor(machine: Machine, budget: Budget) {
    this.machine = machine
    this.budget = budget
  }

  /** The local state of a process before `init`. */
  blank(process: Process): number {
    const key = `${process.id} ${process.size} ${process.initiator} ${process.tags}`
    let owner = this.owners.get(key)
    if (!owner) this.owners.set(key, (owner = { process, numbers: new Map() }))
    return this.numberLocal(owner, stage.init, false, noText)
  }

  /** `input` is twice the message's number, plus 1 where it comes from the right; it is 0 for `init` and `start`. */
  successors(local: number, input: number): Successor[] {
    return this.lists[this.known.get(local, input) || this.learn(local, input)]
  }

  latestStates(count: number): string[] {
    return this.locals.slice(-count).map(({ text }) => text)
  }

  /** Runs the step once for each sequence of draws, counting through them like an odometer. */
  private learn(local: number, input: number): number {
    const { owner, text } = this.locals[local]
    const receives = this.stages[local] === stage.receive
    const call: Call = receives ? (input & 1 ? 'right' : 'left') : this.stages[local] === stage.init ? 'init' : 'start'
    const message = receives ? this.messages[input >> 1] : noText
    const successors = new Map<string, Successor>()
    const draws: number[] = []
    const counts: number[] = []
    let used = 0
    let runs = 0
    const draw = (count: number): number => {
      if (count > maxSuccessors || runs > maxSuccessors || used === maxDrawsPerStep)
        throw new LimitReached({ kind: 'draws', value: maxSuccessors })
      this.hasDrawn = true
      counts[used] = count
      return (draws[used++] ??= 1)
    }
    do {
      used = 0
      runs++
      const effects = this.machine.step(owner.process, call, text, message, draw)
      const successor = this.successorOf(local, effects, [...draws])
      const key = used === 0 ? '' : `${successor.local} ${successor.sends.join()}`
      if (!successors.has(key)) successors.set(key, successor)
      this.bytes += bytesPerEntry + 8 * (successor.sends.length + used)
      this.budget.work += workPerCall
      // One call of a student's code can be slow.
      this.budget.check()
      while (draws.length > 0 && draws[draws.length - 1] === counts[draws.length - 1]) draws.pop()
      if (draws.length > 0) draws[draws.length - 1]++
    } while (draws.length > 0)

    const list = [...successors.values()]
    if (list.length > 1 || list[0].local !== local) {
      if (this.relays[local] === relay.assumed) this.wrongAssumptions++
      this.relays[local] = relay.ruledOut
    }
    this.known.add(local, input, this.lists.length)
    return this.lists.push(list) - 1
  }

  private successorOf(local: number, { state, elects, sends }: Effects, draws: number[]): Successor {
    const { owner, elected } = this.locals[local]
    const next = this.stages[local] === stage.init && owner.process.initiator ? stage.start : stage.receive
    return {
      local: this.numberLocal(owner, next, elected || elects, state),
      newLeaders: Number(elects && !elected),
      sends: sends.map(({ message, side }) => this.numberMessage(message) * 2 + Number(side === 'left')),
      draws,
    }
  }

  private numberLocal(owner: Owner, next: number, elected: boolean, text: string): number {
    const key = `${next}${Number(elected)}${text}`
    let number = owner.numbers.get(key)
    if (number === undefined) {
      owner.numbers.set(key, (number = this.locals.push({ owner, elected, text: key.slice(2) }) - 1))
      this.stages.push(next)
      this.relays.push(next === stage.receive ? relay.possible : relay.ruledOut)
      this.bytes += bytesPerEntry + 2 * text.length
    }
    return number
  }

  private numberMessage(text: string): number {
    let number = this.messageNumbers.get(text)
    if (number === undefined) {
      const copy = detached(text)
      this.messageNumbers.set(copy, (number = this.messages.push(copy) - 1))
      this.bytes += bytesPerEntry + 2 * text.length
    }
    return number
  }
}

interface Owner {
  process: Process
  /** Its local states. */
  numbers: Map<string, number>
}
