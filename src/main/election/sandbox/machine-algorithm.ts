import type { Algorithm, Node } from '#shared/election/algorithm.ts'
import { detached } from '#shared/election/packed-text.ts'
import { ProblemError } from '#shared/problem.ts'
import { type Call, type Draw, type Effects, type Machine, noText, type Process, valueOf } from './machine.ts'

/** Bounds the characters that the cache holds, counting each entry's overhead as some more. */
const cacheLimit = 40_000_000
const entryCost = 200
/**
 * Past these, a call is forgotten before it can come again. Caching it would only keep its texts until they are old,
 * and V8 lets old garbage grow to several times what is in use.
 */
const largestCachedRing = 50_000
const longestCachedState = 10_000

/** What a run's states and messages in flight may hold. With their garbage, they take up to ten times as many bytes. */
const maxRunCharacters = 60_000_000
/** So much of each text is within the limits on a ring's size and on the messages in flight. */
const freeCharacters = 100

const weightOf = (text: string): number => Math.max(0, text.length - freeCharacters)

/** A state or a message, which a driver only carries around and shows. */
class Handle {
  text: string

  constructor(text: string) {
    this.text = text
  }

  toJSON(): unknown {
    return valueOf(this.text)
  }
}

const noMessage = new Handle(noText)

/** What is known of one call: its effects, or the draw that it makes next. */
interface Known {
  effects?: Effects
  count?: number
  after?: Map<number, Known>
}

/** A machine in the shape that the simulator runs. A call that was made lately is not made again. */
export function algorithmOf(machine: Machine): Algorithm {
  const cache = new Map<string, Known>()
  let held = 0
  let runCharacters = 0
  let lastCall: Call = 'start'

  function follow(known: Known, value: number): Known {
    let next = (known.after ??= new Map()).get(value)
    if (!next) known.after.set(value, (next = {}))
    return next
  }

  /** The texts outlive each other, so none may be a part of the machine's one answer. */
  function step(process: Process, call: Call, state: string, message: string, draw: Draw): Effects {
    const effects = machine.step(process, call, state, message, draw)
    effects.state = effects.state === state ? state : detached(effects.state)
    for (const sent of effects.sends) sent.message = sent.message === message ? message : detached(sent.message)
    return effects
  }

  function effectsOf(process: Process, call: Call, state: string, message: string, node: Node<unknown>): Effects {
    if (state.length > longestCachedState || (process.size > largestCachedRing && !machine.anonymous))
      return step(process, call, state, message, (count) => node.random(count))
    const key = `${process.id} ${process.size} ${process.tags} ${process.initiator} ${call}${state}${message}`
    if (held > cacheLimit) {
      cache.clear()
      held = 0
    }
    let known = cache.get(key) as Known
    if (!known) cache.set(key, (known = {}))

    const drawn: number[] = []
    while (known.count) {
      drawn.push(node.random(known.count))
      known = follow(known, drawn[drawn.length - 1])
    }
    if (known.effects) return known.effects

    let replayed = 0
    const effects = step(process, call, state, message, (count) => {
      if (replayed < drawn.length) return drawn[replayed++]
      const value = node.random((known.count = count))
      known = follow(known, value)
      held += entryCost
      return value
    })
    held += effects.sends.reduce(
      (sum, sent) => sum + sent.message.length,
      key.length + effects.state.length + entryCost,
    )
    return (known.effects = effects)
  }

  function weigh(call: Call, state: Handle, message: Handle, effects: Effects): void {
    // A run begins with the `init` of every process.
    if (call === 'init' && lastCall !== 'init') runCharacters = 0
    lastCall = call
    runCharacters += weightOf(effects.state) - weightOf(state.text) - weightOf(message.text)
    for (const sent of effects.sends) runCharacters += weightOf(sent.message)
    if (runCharacters <= maxRunCharacters) return
    runCharacters = 0
    throw new ProblemError('algorithm-run-memory', { where: machine.name, millions: maxRunCharacters / 1e6 })
  }

  function run(call: Call, state: Handle, message: Handle, node: Node<unknown>): Handle {
    const process = { id: machine.anonymous ? 0 : node.id, size: node.size, initiator: node.initiator, tags: node.tags }
    const effects = effectsOf(process, call, state.text, message.text, node)
    weigh(call, state, message, effects)
    state.text = effects.state
    for (const sent of effects.sends)
      node.send(sent.message === message.text ? message : new Handle(sent.message), sent.side)
    if (effects.elects) node.elect()
    return state
  }

  const algorithm: Algorithm<Handle, Handle> = {
    name: machine.name,
    anonymous: machine.anonymous,
    bidirectional: machine.bidirectional,
    init: (node) => run('init', new Handle(noText), noMessage, node),
    start: (state, node) => void run('start', state, noMessage, node),
    receive: (state, message, node, from) => void run(from, state, message, node),
  }
  return algorithm
}
