import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { nextTick } from 'vue'
import { applyChange } from '#shared/kept.ts'
import { Mirror } from './mirror.ts'

const plain = (value) => JSON.parse(JSON.stringify(value))

/** Three windows and main, with each message held until the test lets it through. */
function network() {
  const main = { a: { x: [0], y: [0], z: [0] } }
  const windows = [0, 1, 2].map(() => {
    const outbox = []
    const mirror = new Mirror((change) => outbox.push(plain(change)))
    mirror.show('a', plain(main.a))
    return { mirror, outbox, inbox: [] }
  })
  function send(window) {
    const change = window.outbox.shift()
    if (!change) return
    main[change.id] = applyChange(main[change.id], change)
    for (const other of windows) other.inbox.push(other === window ? 'confirm' : plain(change))
  }
  function receive({ inbox, mirror }) {
    const message = inbox.shift()
    if (message === 'confirm') mirror.confirm()
    else if (message) mirror.hear(message)
  }
  async function settle() {
    await nextTick()
    while (windows.some(({ inbox, outbox }) => inbox.length + outbox.length > 0)) {
      windows.forEach(send)
      windows.forEach(receive)
      await nextTick()
    }
  }
  return { main, windows, send, receive, settle }
}

const steps = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom('send', 'receive', 'tick', ...kinds), fc.nat(2), fc.nat(2)), { size: 'large' })

test('whatever the order of edits and messages, every window ends up showing what main holds', async () => {
  await fc.assert(
    fc.asyncProperty(steps('set', 'push', 'clear', 'create', 'delete'), async (script) => {
      const { main, windows, send, receive, settle } = network()
      for (const [turn, [kind, who, which]] of script.entries()) {
        const { documents } = windows[who].mirror
        const id = Object.keys(documents).at(-which) ?? 'none'
        const field = 'xyz'[which]
        if (kind === 'send') send(windows[who])
        else if (kind === 'receive') receive(windows[who])
        else if (kind === 'tick') await nextTick()
        else if (kind === 'create') documents[`new${turn}`] = { x: [turn] }
        else if (kind === 'delete') Reflect.deleteProperty(documents, id)
        else if (kind === 'push') documents[id]?.[field]?.push(turn)
        else if (documents[id]) documents[id][field] = kind === 'set' ? [turn] : undefined
      }
      await settle()
      for (const { mirror } of windows) expect(plain(mirror.documents)).toEqual(plain(main))
    }),
  )
})

test('windows that edit different fields lose nothing', async () => {
  await fc.assert(
    fc.asyncProperty(steps('push'), async (script) => {
      const { main, windows, send, receive, settle } = network()
      const typed = plain(main.a)
      for (const [turn, [kind, who]] of script.entries()) {
        if (kind === 'send') send(windows[who])
        else if (kind === 'receive') receive(windows[who])
        else if (kind === 'tick') await nextTick()
        else for (const document of [typed, windows[who].mirror.documents.a]) document['xyz'[who]].push(turn)
      }
      await settle()
      expect(main.a).toEqual(typed)
    }),
  )
})
