import type { Algorithm, Node } from '#shared/election/algorithm.ts'
import type { Call, Draw, Limits, Process } from '../machine.ts'
import type { Codec, Constants, Encoded, Fail } from './codec.ts'

export type Request = [
  call: Call,
  id: Process['id'],
  size: Process['size'],
  initiator: Process['initiator'],
  tags: Process['tags'],
  state: Encoded,
  message: Encoded,
]

/** Calls one handler and answers in the form that `readEffects` reads. */
export type Stepper = (algorithm: Algorithm, request: Request, constants?: Constants) => string

/** An anonymous algorithm that reads `node.id` is at fault, unless it `expectsNoId`. */
export function createStepper(
  { encode, revive }: Codec,
  draw: Draw,
  fail: Fail,
  limits: Limits,
  expectsNoId = false,
): Stepper {
  const { freeze } = Object
  let running: Algorithm
  let initialising = false
  let elects = false
  let sent = ''
  let sendCount = 0

  const show = (value: unknown): string => (typeof value === 'string' ? `"${value}"` : String(value)).slice(0, 40)

  const send = freeze((message: unknown, side: unknown = 'right'): void => {
    if (initialising) fail('algorithm-acts-in-init', { action: 'send' })
    if (side !== 'right') {
      if (side !== 'left') fail('algorithm-bad-side', { value: show(side) })
      if (!running.bidirectional) fail('algorithm-sends-left')
    }
    sent += (side === 'left' ? '\nL' : '\nR') + encode(message, 'message', limits.messageLength)
    if (++sendCount > limits.sends || sent.length > limits.stateLength)
      fail('algorithm-too-many-sends', { limit: limits.sends, kilobytes: limits.stateLength / 1000 })
  })
  const random = freeze((count: number): number =>
    Number.isInteger(count) && count >= 1 && count <= limits.drawRange
      ? draw(count)
      : fail('algorithm-bad-draw', { value: show(count), limit: limits.drawRange }),
  )
  const elect = freeze((): void => {
    if (initialising) fail('algorithm-acts-in-init', { action: 'elect' })
    elects = true
  })
  const get = freeze(() => fail('algorithm-reads-id'))
  const withoutId = freeze(expectsNoId ? {} : Object.defineProperty({}, 'id', { get }))

  /** By the low bits of the id: making one costs as much as a short handler. */
  const nodes = new Array<Node<unknown> | undefined>(4096).fill(undefined)

  function nodeFor({ 1: id, 2: size, 3: initiator, 4: tags }: Request): Node<unknown> {
    const { anonymous } = running
    const last = nodes[id & 4095]
    if (last?.size === size && last.initiator === initiator && last.tags === tags && (anonymous || last.id === id))
      return last
    const node = { ...(anonymous ? undefined : { id }), size, initiator, tags, send, random, elect }
    return (nodes[id & 4095] = freeze(anonymous ? { __proto__: withoutId, ...node } : node) as Node<unknown>)
  }

  /** The habit of reducers, which here would lose every change. */
  function isNewState(returned: object, state: unknown): boolean {
    const names = Object.keys(state ?? {})
    return returned !== state && names.length > 0 && names.every((name) => name in returned)
  }

  return (algorithm, request, constants) => {
    const call = request[0]
    running = algorithm
    const node = nodeFor(request)
    initialising = call === 'init'
    elects = false
    sent = ''
    sendCount = 0

    const state = call === 'init' ? algorithm.init(node) : revive(request[5], constants)
    const message = revive(request[6])
    let returned: unknown
    if (call === 'start') returned = algorithm.start(state, node)
    else if (call !== 'init') returned = algorithm.receive(state, message, node, call)
    else if (typeof state !== 'object') fail('algorithm-no-state')
    if (returned && typeof returned === 'object' && returned !== message && isNewState(returned, state))
      fail('algorithm-returns-state')
    return (elects ? 'E' : '-') + encode(state, 'state', limits.stateLength, constants) + sent
  }
}
