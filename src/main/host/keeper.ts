import { EventEmitter } from 'node:events'
import type { KeptStore } from '#main/storage/kept-store.ts'
import { applyChange, type Change, type Fields, type KeptDocuments, type KeptSpec } from '#shared/kept.ts'
import { type Problem, toProblem } from '#shared/problem.ts'
import { findProblem } from '#shared/validate.ts'

const writeMilliseconds = 200
const retryMilliseconds = 3000

/**
 * The owner of one kind of document. It applies changes to what is stored at that moment, so that neither a stale
 * window nor a second Ringside on the same folder undoes what another wrote.
 */
export class Keeper extends EventEmitter<{ failed: [Problem] }> {
  private readonly spec: KeptSpec
  private readonly store: KeptStore
  /** By document. They stay here while the disk refuses them. */
  private readonly unwritten = new Map<string, Change[]>()
  /** A refusal of the disk is told when a change meets it, and not again at each retry. */
  private isTold = false
  private timer: NodeJS.Timeout | undefined

  constructor(spec: KeptSpec, store: KeptStore) {
    super()
    this.spec = spec
    this.store = store
  }

  list(): KeptDocuments {
    const { documents, problems } = this.store.list() as KeptDocuments
    const current = new Map<string, Fields | undefined>(Object.entries(documents))
    for (const [id, changes] of this.unwritten)
      current.set(id, changes.reduce(applyChange, current.get(id) ?? (this.spec.blank as Fields | undefined)))
    return {
      documents: Object.fromEntries([...current].filter(([, value]) => value)) as Record<string, Fields>,
      problems,
    }
  }

  /** The first change is written at once, and those that follow it closely a few times a second. */
  change(change: Change): void {
    this.unwritten.set(change.id, [...(this.unwritten.get(change.id) ?? []), change])
    this.isTold = false
    if (!this.timer) this.writeAndRest()
  }

  close(): void {
    clearTimeout(this.timer)
    this.writeAll()
  }

  private writeAndRest(): void {
    this.timer = undefined
    if (this.unwritten.size === 0) return
    this.writeAll()
    this.timer = setTimeout(() => this.writeAndRest(), this.unwritten.size > 0 ? retryMilliseconds : writeMilliseconds)
  }

  private writeAll(): void {
    for (const [id, changes] of this.unwritten) {
      try {
        this.write(id, changes)
        this.unwritten.delete(id)
      } catch (error) {
        if (!this.isTold) this.emit('failed', toProblem(error))
      }
    }
    this.isTold = true
  }

  private write(id: string, changes: Change[]): void {
    let document = (this.store.read(id) ?? this.spec.blank) as Fields | undefined
    for (const change of changes) {
      const changed = applyChange(document, change)
      const problem = changed && findProblem(this.spec.schema, changed)
      if (problem) this.emit('failed', problem)
      else document = changed
    }
    if (document) this.store.write(id, this.spec.schema.parse(document))
    else this.store.remove?.(id)
  }
}
