// Wrong: a process that is not an initiator also swallows larger ids, so every message can die.
export default {
  name: 'Chang–Roberts',
  init: () => ({}),
  start: (_state, node) => node.send(node.id),
  receive(_state, id, node) {
    if (id < node.id) node.send(id)
    else if (id === node.id) node.elect()
  },
}
