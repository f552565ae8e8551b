import type { Side } from '#shared/election/algorithm.ts'
import { ProblemError } from '#shared/problem.ts'
import { createCodec } from './guest/codec.ts'

/** All that a process knows before it runs. */
export interface Process {
  id: number
  size: number
  initiator: boolean
  tags: number
}

/** A handler's call: `left` and `right` are receipts from that side. */
export type Call = 'init' | 'start' | Side

/** What one call did. States and messages are the texts that `createCodec` writes. */
export interface Effects {
  state: string
  elects: boolean
  sends: { message: string; side: Side }[]
}

export interface Traits {
  name: string
  anonymous: boolean
  bidirectional: boolean
}

export type Draw = (count: number) => number

/** An algorithm as a pure function: the same arguments and draws always have the same effects. */
export interface Machine extends Traits {
  /** `state` and `message` are `noText` where the call takes none. */
  step(process: Process, call: Call, state: string, message: string, draw: Draw): Effects
}

export const noText = '[null]'

export const limits = {
  messageLength: 64_000,
  stateLength: 1_000_000,
  nesting: 64,
  sends: 10_000,
  drawRange: 2 ** 32,
}
export type Limits = typeof limits

/** Reads a stepper's answer: one line for the state, then one a message, each after a letter. */
export function readEffects(answer: string): Effects {
  const [first, ...sent] = answer.split('\n')
  return {
    state: first.slice(1),
    elects: first[0] === 'E',
    sends: sent.map((line) => ({ message: line.slice(1), side: line[0] === 'L' ? 'left' : 'right' })),
  }
}

const { revive } = createCodec((code, values) => {
  throw new ProblemError(code, values)
}, limits.nesting)

const spellInfinity = (_key: string, value: unknown): unknown =>
  value === Infinity || value === -Infinity ? String(value) : value

/** The state or message that a text stands for, to be shown or saved. As JSON, a bare `Infinity` would read `null`. */
export function valueOf(text: string): unknown {
  return revive(JSON.parse(text, text.includes('1e999') ? spellInfinity : undefined))
}
