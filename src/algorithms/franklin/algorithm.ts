import type { Algorithm, Node } from 'ringside'

// In each phase an active process hears the ids of the nearest active one on each side,
// and stays active only if its own is smaller than both.

export interface State {
  active: boolean
  phase: number
  left: number | null
  right: number | null
  /** An id of the next phase, from the side already heard. */
  early: number | null
}
/** An active process's id. */
export type Message = number

function sendBothWays(node: Node<Message>): void {
  node.send(node.id, 'left')
  node.send(node.id, 'right')
}

export default {
  name: 'Franklin',
  bidirectional: true,

  init: (node): State => ({ active: node.initiator, phase: 1, left: null, right: null, early: null }),

  start: (_state, node) => sendBothWays(node),

  receive(state, id, node, from) {
    if (!state.active) return node.send(id, from === 'left' ? 'right' : 'left')

    if (from === 'left' && state.left === null) state.left = id
    else if (from === 'right' && state.right === null) state.right = id
    else state.early = id

    const { left, right, early } = state
    if (left === null || right === null) return
    state.left = state.right = state.early = null
    if (left === node.id) {
      node.elect()
    } else if (node.id < left && node.id < right) {
      state.phase++
      if (from === 'left') state.right = early
      else state.left = early
      sendBothWays(node)
    } else {
      state.active = false
      if (early !== null) node.send(early, from)
    }
  },
} satisfies Algorithm<State, Message>
