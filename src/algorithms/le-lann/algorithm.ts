import type { Algorithm } from 'ringside'

// Every initiator's id goes all the way round. When its own is back, an initiator has seen them all.

export interface State {
  /** The initiators' ids seen so far. */
  list: number[]
}
/** An initiator's id. */
export type Message = number

export default {
  name: 'Le Lann',

  init: (): State => ({ list: [] }),

  start(state, node) {
    state.list.push(node.id)
    node.send(node.id)
  },

  receive(state, id, node) {
    if (!node.initiator) {
      node.send(id)
    } else if (id !== node.id) {
      state.list.push(id)
      node.send(id)
    } else if (state.list.every((seen) => node.id <= seen)) {
      node.elect()
    }
  },
} satisfies Algorithm<State, Message>
