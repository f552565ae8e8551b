import { Worker } from 'node:worker_threads'

const slotBytes = 256 * 1024
const slotCount = 160
/** Waking the thread costs as much as writing a file, so orders gather for a few milliseconds. */
const ordersAtOnce = 24

/** The thread's whole program. It only says which files it could not write: the store tries those again, and judges. */
const program = `
  const { renameSync, writeFileSync } = process.getBuiltinModule('node:fs')
  const { parentPort, workerData: { memory, draft } } = process.getBuiltinModule('node:worker_threads')
  const write = ([offset, length, path]) => {
    try {
      writeFileSync(draft, new Uint8Array(memory, offset, length))
      renameSync(draft, path)
      return true
    } catch {
      return false
    }
  }
  parentPort.on('message', (orders) => parentPort.postMessage(orders.map(write)))
  parentPort.postMessage([])`

type Order = [offset: number, length: number, path: string]

/**
 * A second thread that creates small files, which costs the system as much as downloading them. Their bytes wait in
 * slots of shared memory. When it falls behind there is no free slot, and the first thread does its share.
 */
export class Scribe {
  private readonly worker: Worker
  private readonly slots: Buffer[]
  private readonly timer = setTimeout(() => this.send(), 5)
  private isReady = false
  private orders: Order[] = []
  /** Those of the orders sent and unsent, in order. */
  private readonly listeners: ((isWritten: boolean) => void)[] = []

  constructor(draft: string) {
    const memory = new SharedArrayBuffer(slotBytes * slotCount)
    this.slots = Array.from({ length: slotCount }, (_, slot) => Buffer.from(memory, slot * slotBytes, slotBytes))
    this.worker = new Worker(program, {
      eval: true,
      execArgv: [],
      workerData: { memory, draft },
      trackUnmanagedFds: false,
    })
    this.worker.on('message', (results: boolean[]) => {
      this.isReady = true
      this.listeners.splice(0, results.length).forEach((listener, index) => listener(results[index]))
    })
    this.worker.on('error', () => {
      this.isReady = false
      this.listeners.splice(0).forEach((listener) => listener(false))
    })
  }

  borrow(bytes: number): Buffer | undefined {
    return this.isReady && bytes <= slotBytes ? this.slots.pop() : undefined
  }

  giveBack(slot: Buffer): void {
    this.slots.push(slot)
  }

  write(slot: Buffer, length: number, path: string, listener: (isWritten: boolean) => void): void {
    if (!this.isReady) return listener(false)
    this.listeners.push(listener)
    if (this.orders.push([slot.byteOffset, length, path]) === ordersAtOnce) this.send()
    else if (this.orders.length === 1) this.timer.refresh()
  }

  /** Listeners still waiting are never called. */
  async close(): Promise<void> {
    this.listeners.length = 0
    clearTimeout(this.timer)
    await this.worker.terminate()
  }

  private send(): void {
    if (this.orders.length > 0) this.worker.postMessage(this.orders)
    this.orders = []
  }
}
