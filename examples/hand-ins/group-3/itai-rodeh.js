// Wrong: nothing tells a process that another drew the same tag, so both are elected.
export default {
  name: 'Itai–Rodeh',
  anonymous: true,
  init: () => ({ tag: null }),
  start(state, node) {
    state.tag = node.random(node.tags)
    node.send({ tag: state.tag, hops: 1 })
  },
  receive(state, { tag, hops }, node) {
    if (hops === node.size) node.elect()
    else if (state.tag === null || tag <= state.tag) node.send({ tag, hops: hops + 1 })
  },
}
