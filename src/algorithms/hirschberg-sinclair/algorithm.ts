import type { Algorithm, Node } from 'ringside'

// A candidate probes 1, 2, 4… processes on each side. A smaller initiator swallows the probe; otherwise
// it is answered. The probe that goes all the way round elects its sender.

export interface State {
  active: boolean
  phase: number
  replies: number
}
export interface Message {
  kind: 'probe' | 'reply'
  id: number
  /** How many more processes a probe visits after this one. */
  hops: number
}

function probeBothWays(state: State, node: Node<Message>): void {
  const probe: Message = { kind: 'probe', id: node.id, hops: (1 << (state.phase - 1)) - 1 }
  node.send(probe, 'left')
  node.send(probe, 'right')
}

export default {
  name: 'Hirschberg–Sinclair',
  bidirectional: true,

  init: (node): State => ({ active: node.initiator, phase: 1, replies: 0 }),

  start: probeBothWays,

  receive(state, message, node, from) {
    const { kind, id, hops } = message
    const onward = from === 'left' ? 'right' : 'left'

    if (kind === 'reply') {
      if (id !== node.id) return node.send(message, onward)
      if (!state.active || ++state.replies < 2) return
      state.replies = 0
      state.phase++
      probeBothWays(state, node)
    } else if (node.initiator && id === node.id) {
      node.elect()
    } else if (!node.initiator || id < node.id) {
      state.active = false
      if (hops > 0) node.send({ kind: 'probe', id, hops: hops - 1 }, onward)
      else node.send({ kind: 'reply', id, hops: 0 }, from)
    }
  },
} satisfies Algorithm<State, Message>
