import type { Algorithm } from 'ringside'

// In each phase an active process learns the tags of the two active ones before it.
// It stays active only if the nearer holds the smallest of the three, and then takes that tag.

export interface State {
  active: boolean
  phase: number
  tag: number
  /** The tag of the nearest active predecessor, once heard in this phase. */
  first: number | null
  /** The tag of the one before it. */
  second: number | null
}
export interface Message {
  kind: 'first' | 'second'
  tag: number
}

export default {
  name: 'Peterson',

  init: (node): State => ({ active: node.initiator, phase: 1, tag: node.id, first: null, second: null }),

  start(state, node) {
    node.send({ kind: 'first', tag: state.tag })
  },

  receive(state, message, node) {
    if (!state.active) return node.send(message)

    if (message.kind === 'second') {
      state.second = message.tag
    } else if (message.tag === state.tag) {
      return node.elect()
    } else {
      state.first = message.tag
      node.send({ kind: 'second', tag: message.tag })
    }

    const { first, second } = state
    if (first === null || second === null) return
    state.first = state.second = null
    if (first < state.tag && first < second) {
      state.tag = first
      state.phase++
      node.send({ kind: 'first', tag: state.tag })
    } else {
      state.active = false
    }
  },
} satisfies Algorithm<State, Message>
