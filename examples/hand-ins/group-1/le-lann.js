// Correct. It keeps only the smallest id, where the lecture keeps a list.
export default {
  name: 'Le Lann',
  init: (node) => ({ smallest: node.id }),
  start: (_state, node) => node.send(node.id),
  receive(state, id, node) {
    if (id === node.id) {
      if (state.smallest === node.id) node.elect()
      return
    }
    state.smallest = Math.min(state.smallest, id)
    node.send(id)
  },
}
