// The baseline: Chang–Roberts as one would first write it, with message objects, one binary heap and no checks.
// Usage: node heap-simulator.ts SIZE SEED. The seed gives the ring that it gives Ringside.
import { streams } from '#main/election/simulator/chance.ts'
import { Random } from '#shared/random.ts'

interface Message {
  /** In thousandths of a mean delay: V8 stores a whole number in place, and would box a fraction. */
  time: number
  to: number
  id: number
}

const [size, seed] = process.argv.slice(2).map(Number)
const ids = new Random(seed, streams.ids).shuffle(new Int32Array(size).map((_, position) => position + 1))
const smallest = Int32Array.from(ids)
const lastArrivals = new Int32Array(size)
const heap: Message[] = []
let messages = 0
let leader = -1

function push(message: Message): void {
  let at = heap.length
  for (let parent = (at - 1) >> 1; at > 0 && heap[parent].time > message.time; parent = (at - 1) >> 1) {
    heap[at] = heap[parent]
    at = parent
  }
  heap[at] = message
}

function pop(): Message {
  const first = heap[0]
  const last = heap.pop() as Message
  if (heap.length === 0) return first
  let at = 0
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].time < heap[child].time) child++
    if (heap[child].time >= last.time) break
    heap[at] = heap[child]
    at = child
  }
  heap[at] = last
  return first
}

function send(from: number, id: number, now: number): void {
  lastArrivals[from] = Math.max(lastArrivals[from] + 1, now + 100 + Math.floor(1800 * Math.random()))
  push({ time: lastArrivals[from], to: (from + 1) % size, id })
  messages++
}

for (let from = 0; from < size; from++) send(from, ids[from], 0)
while (heap.length > 0) {
  const { time, to, id } = pop()
  if (id < smallest[to]) smallest[to] = id
  if (id < ids[to]) send(to, id, time)
  else if (id === ids[to]) leader = to
}
console.log(JSON.stringify({ position: leader + 1, messages }))
