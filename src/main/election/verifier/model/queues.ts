import { PairMap } from './int-tables.ts'

export const emptyQueue = 0
const bytesPerQueue = 100

/**
 * Numbers the contents of channels, each as a shorter one plus a last message.
 * Without FIFO, contents are kept sorted, so that equal bags of messages get the same number.
 */
export class Queues {
  readonly fifo: boolean
  readonly length = [0]
  readonly first = [0]
  readonly last = [0]
  readonly allButLast = [emptyQueue]
  /** −1 until it is needed. */
  private readonly allButFirst = [emptyQueue]
  private readonly longer = new PairMap()

  constructor(fifo: boolean) {
    this.fifo = fifo
  }

  get bytes(): number {
    return this.length.length * bytesPerQueue
  }

  add(queue: number, message: number): number {
    if (this.fifo || this.last[queue] <= message) return this.append(queue, message)
    return this.append(this.add(this.allButLast[queue], message), this.last[queue])
  }

  /** With FIFO, `message` is the first. */
  remove(queue: number, message: number): number {
    if (this.fifo) {
      if (this.allButFirst[queue] < 0)
        this.allButFirst[queue] = this.append(this.remove(this.allButLast[queue], message), this.last[queue])
      return this.allButFirst[queue]
    }
    if (this.last[queue] === message) return this.allButLast[queue]
    return this.append(this.remove(this.allButLast[queue], message), this.last[queue])
  }

  private append(queue: number, message: number): number {
    const known = this.longer.get(queue, message)
    if (known) return known
    const made = this.length.length
    this.longer.add(queue, message, made)
    this.length.push(this.length[queue] + 1)
    this.first.push(queue === emptyQueue ? message : this.first[queue])
    this.last.push(message)
    this.allButLast.push(queue)
    this.allButFirst.push(queue === emptyQueue ? emptyQueue : -1)
    return made
  }
}
