import { EventEmitter } from 'node:events'
import type { CallContext } from '#main/jobs/call.ts'
import { loadKept } from '#main/jobs/registry.ts'
import type { Change, KeptDocuments } from '#shared/kept.ts'
import type { Problem } from '#shared/problem.ts'
import { Keeper } from './keeper.ts'

/** Everything that the user writes, by kind. A kind is loaded when a window first reads it. */
export class Keepers extends EventEmitter<{ failed: [Problem] }> {
  private readonly context: CallContext
  private readonly keepers = new Map<string, Keeper>()

  constructor(context: CallContext) {
    super()
    this.context = context
  }

  async list(name: string): Promise<KeptDocuments> {
    const { spec, open } = await loadKept(name)
    const keeper =
      this.keepers.get(name) ?? new Keeper(spec, open(this.context)).on('failed', (why) => this.emit('failed', why))
    this.keepers.set(name, keeper)
    return keeper.list()
  }

  change(name: string, change: Change): void {
    this.keepers.get(name)?.change(change)
  }

  close(): void {
    for (const keeper of this.keepers.values()) keeper.close()
  }
}
