import type { Algorithm, Node } from 'ringside'

// With no ids, active processes draw tags. The smallest tag wins, and those who share it draw again.

export interface State {
  active: boolean
  tag: number | null
}
export interface Message {
  tag: number
  /** Whether another active process holds the same tag. */
  tie: boolean
  /** Links crossed: at n, the message is back at its sender. */
  hops: number
}

function startPhase(state: State, node: Node<Message>): void {
  state.tag = node.random(node.tags)
  node.send({ tag: state.tag, tie: false, hops: 1 })
}

function relay({ tag, hops }: Message, tie: boolean, node: Node<Message>): void {
  // Without FIFO a message can pass its sender, so the count stops at n + 1.
  node.send({ tag, tie, hops: Math.min(hops + 1, node.size + 1) })
}

export default {
  name: 'Itai–Rodeh',
  anonymous: true,

  init: (node): State => ({ active: node.initiator, tag: null }),

  start: startPhase,

  receive(state, message, node) {
    if (!state.active || state.tag === null) return relay(message, message.tie, node)
    if (message.tag > state.tag) return

    if (message.tag < state.tag) {
      state.active = false
      relay(message, message.tie, node)
    } else if (message.hops < node.size) {
      relay(message, true, node)
    } else if (message.hops === node.size) {
      if (message.tie) startPhase(state, node)
      else node.elect()
    }
  },
} satisfies Algorithm<State, Message>
