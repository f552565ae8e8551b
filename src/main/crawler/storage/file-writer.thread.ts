// The file writer's thread. It only says what it could not write: the first thread tries that again, and finds the cause.
import { renameSync, writeFileSync, writeSync } from 'node:fs'
import { type MessagePort, workerData } from 'node:worker_threads'

export interface WriterData {
  memory: SharedArrayBuffer
  /** Where each whole file is written before it takes its name. */
  partialPath: string
  /** Takes lists of orders, and answers each with a list of whether they were carried out. */
  port: MessagePort
}

/** Some bytes of the memory, for the path of a whole file or for the descriptor of an open one. */
export type Order = [offset: number, length: number, target: string | number, position?: number]

const { memory, partialPath, port } = workerData as WriterData

function write([offset, length, target, position]: Order): boolean {
  try {
    const bytes = new Uint8Array(memory, offset, length)
    if (typeof target === 'number') return writeSync(target, bytes, 0, length, position) === length
    writeFileSync(partialPath, bytes)
    renameSync(partialPath, target)
    return true
  } catch {
    return false
  }
}

port.on('message', (orders: Order[]) => port.postMessage(orders.map(write)))
// An empty answer says that the thread is ready.
port.postMessage([])
