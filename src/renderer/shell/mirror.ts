import { effectScope, nextTick, reactive, watch } from 'vue'
import { copyAsJson } from '#shared/json.ts'
import { applyChange, type Change, changeBetween, type Fields } from '#shared/kept.ts'

const copyOf = (document: Fields | undefined): Fields | undefined => document && copyAsJson(document)

/** A window's live copy of one kind of document. What the window edits in it is sent; what it hears is shown. */
export class Mirror {
  readonly documents = reactive<Record<string, Fields>>({})
  /** Grows with each change, sent or heard. */
  revision = 0
  /** Each document as main will have it once it has taken what was sent. */
  private readonly agreed = new Map<string, Fields | undefined>()
  private readonly unconfirmed: Change[] = []
  private readonly followed = new Set<string>()
  private readonly scope = effectScope(true)
  private readonly send: (change: Change) => void
  private readonly blank: Fields | undefined

  constructor(send: (change: Change) => void, blank?: Fields) {
    this.send = send
    this.blank = blank
    this.scope.run(() =>
      watch(
        () => Object.keys(this.documents),
        (ids) => ids.forEach((id) => this.follow(id)),
        { flush: 'sync' },
      ),
    )
  }

  /** Main has taken the oldest change that was sent. */
  confirm(): void {
    this.unconfirmed.shift()
  }

  /** Shows a change from elsewhere. Those of this window that are still on their way reach main later, so they win. */
  hear(change: Change): void {
    const { id } = change
    this.revision++
    this.sendEdits(id)
    const later = this.unconfirmed.filter((own) => own.id === id)
    this.show(id, [change, ...later].reduce(applyChange, this.agreed.get(id) ?? this.blank))
  }

  /** Shows a document as main has it, without sending it back. Only the fields that differ are touched. */
  show(id: string, document: Fields | undefined): void {
    const change = changeBetween(id, this.documents[id], copyOf(document))
    this.agreed.set(id, copyOf(document))
    if (change?.type === 'delete') Reflect.deleteProperty(this.documents, id)
    if (change?.type === 'create') this.documents[id] = change.fields
    if (change?.type !== 'edit') return
    Object.assign(this.documents[id], change.fields)
    for (const field of change.removed) Reflect.deleteProperty(this.documents[id], field)
  }

  private follow(id: string): void {
    if (this.followed.has(id)) return
    this.followed.add(id)
    const send = (): void => this.sendEdits(id)
    this.scope.run(() => watch(() => this.documents[id], send, { deep: true }))
    void nextTick(send)
  }

  private sendEdits(id: string): void {
    const document = copyOf(this.documents[id])
    const change = changeBetween(id, this.agreed.get(id), document)
    if (!change) return
    this.revision++
    this.agreed.set(id, document)
    this.unconfirmed.push(change)
    this.send(change)
  }
}
