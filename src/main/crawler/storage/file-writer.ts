import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads'
import type { Order, WriterData } from './file-writer.thread.ts'

export const slotBytes = 256 * 1024
const slotCount = 160
/** Few enough that a piece is still in the processor's cache when its turn comes. */
const maxPieces = 16
/** Waking the thread costs as much as writing a small file, so those gather for a few milliseconds. */
const ordersAtOnce = 24

type Listener = (isWritten: boolean) => void

/**
 * A second thread that writes files, which costs the system more than downloading them. The bytes wait in slots of
 * shared memory. When it falls behind there is no free slot, and the first thread does its share.
 */
export class FileWriter {
  private readonly worker: Worker
  private readonly port: MessagePort
  private readonly slots: Buffer[]
  private readonly timer: NodeJS.Timeout
  private isReady = false
  private pieces = 0
  private orders: Order[] = []
  /** Those of the orders sent and unsent, in order. */
  private readonly listeners: Listener[] = []

  constructor(partialPath: string) {
    const memory = new SharedArrayBuffer(slotBytes * slotCount)
    const { port1, port2: port } = new MessageChannel()
    const workerData: WriterData = { memory, partialPath, port }
    this.slots = Array.from({ length: slotCount }, (_, slot) => Buffer.from(memory, slot * slotBytes, slotBytes))
    const entry = new URL(import.meta.resolve('#file-writer'))
    this.worker = new Worker(entry, { execArgv: [], workerData, transferList: [port] })
    this.worker.on('error', () => this.abandon())
    this.port = port1.on('message', (results: boolean[]) => this.hear(results))
    this.timer = setTimeout(() => this.send(), 5)
  }

  borrow(): Buffer | undefined {
    return this.isReady ? this.slots.pop() : undefined
  }

  borrowForPiece(): Buffer | undefined {
    // On a fast link, one turn of the event loop brings far more than the slots hold.
    for (let news; this.pieces >= maxPieces && (news = receiveMessageOnPort(this.port));) this.hear(news.message)
    return this.pieces < maxPieces ? this.borrow() : undefined
  }

  giveBack(slot: Buffer): void {
    this.slots.push(slot)
  }

  writeFile(slot: Buffer, length: number, path: string, listener: Listener): void {
    if (!this.isReady) return listener(false)
    this.listeners.push(listener)
    if (this.orders.push([slot.byteOffset, length, path]) === ordersAtOnce) this.send()
    else if (this.orders.length === 1) this.timer.refresh()
  }

  /** The descriptor must stay open until the listener is called. */
  writePiece(slot: Buffer, length: number, descriptor: number, position: number, listener: Listener): void {
    this.pieces++
    this.listeners.push((isWritten) => {
      this.pieces--
      listener(isWritten)
    })
    this.orders.push([slot.byteOffset, length, descriptor, position])
    this.send()
  }

  async close(): Promise<void> {
    await this.worker.terminate()
    this.abandon()
  }

  private send(): void {
    if (this.orders.length > 0) this.port.postMessage(this.orders)
    this.orders = []
  }

  private hear(results: boolean[]): void {
    this.isReady = true
    this.listeners.splice(0, results.length).forEach((listener, index) => listener(results[index]))
  }

  private abandon(): void {
    this.isReady = false
    clearTimeout(this.timer)
    this.port.removeAllListeners('message').close()
    for (const listener of this.listeners.splice(0)) listener(false)
  }
}

/** Copies into a slot. `copy` and `set` go byte by byte through shared memory that is not aligned. */
export function copyInto(slot: Buffer, offset: number, bytes: Buffer): void {
  if (bytes.length > 0) slot.fill(bytes, offset, offset + bytes.length)
}
