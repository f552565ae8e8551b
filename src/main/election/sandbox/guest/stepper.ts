import type { Algorithm, Node } from '../../../../shared/election/algorithm.ts'
import type { Call, Draw, Limits, Process } from '../machine.ts'
import type { Codec, Encoded, Fail } from './codec.ts'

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
export type Stepper = (algorithm: Algorithm, request: Request, constants?: Set<unknown>) => string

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

  return (algorithm, request, constants) => {
    const call = request[0]
    const node = freeze(
      algorithm.anonymous
        ? { __proto__: withoutId, size: request[2], initiator: request[3], tags: request[4], send, random, elect }
        : { id: request[1], size: request[2], initiator: request[3], tags: request[4], send, random, elect },
    ) as Node<unknown>
    running = algorithm
    initialising = call === 'init'
    elects = false
    sent = ''
    sendCount = 0

    const state = call === 'init' ? algorithm.init(node) : revive(request[5])
    if (call === 'start') algorithm.start(state, node)
    else if (call !== 'init') algorithm.receive(state, revive(request[6]), node, call)
    else if (typeof state !== 'object') fail('algorithm-no-state')
    return (elects ? 'E' : '-') + encode(state, 'state', limits.stateLength, constants) + sent
  }
}
