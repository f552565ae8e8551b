import type { Algorithm } from 'ringside'

// An initiator relays only the ids below its own, so the smallest alone goes all the way round.

export interface State {
  leader: boolean
  /** The smallest initiator's id known here. */
  smallest: number | null
}
/** An initiator's id. */
export type Message = number

export default {
  name: 'Chang–Roberts',

  init: (): State => ({ leader: false, smallest: null }),

  start(state, node) {
    state.smallest = node.id
    node.send(node.id)
  },

  receive(state, id, node) {
    if (state.smallest === null || id < state.smallest) state.smallest = id

    if (!node.initiator || id < node.id) {
      node.send(id)
    } else if (id === node.id) {
      state.leader = true
      node.elect()
    }
  },
} satisfies Algorithm<State, Message>
