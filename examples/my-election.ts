import type { Algorithm } from 'ringside'

// Each initiator sends its id round the ring, and swallows the larger ids that reach it.

interface State {
  smallest: number
}
interface Message {
  id: number
}

export default {
  name: 'My Chang–Roberts',

  init: (node) => ({ smallest: node.initiator ? node.id : Infinity }),

  start(_state, node) {
    node.send({ id: node.id })
  },

  receive(state, message, node) {
    state.smallest = Math.min(state.smallest, message.id)
    if (!node.initiator || message.id < node.id) node.send(message)
    else if (message.id === node.id) node.elect()
  },
} satisfies Algorithm<State, Message>
