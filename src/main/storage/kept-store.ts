import type { CallContext } from '#main/jobs/call.ts'
import type { KeptDocuments, KeptSpec } from '#shared/kept.ts'

/** Where the documents of one kind are stored. It is synchronous, so that changes take effect in their order. */
export interface KeptStore<Value extends object = object> {
  list(): KeptDocuments<Value>
  read(id: string): Value | undefined
  write(id: string, value: Value): void
  remove?(id: string): void
}

/** A kind of document that main keeps for the windows. The registry lists them. */
export interface Kept<Value extends object = object> {
  spec: KeptSpec<Value>
  open(context: CallContext): KeptStore<Value>
}

export function implementKept<Value extends object>(spec: KeptSpec<Value>, open: Kept<Value>['open']): Kept<Value> {
  return { spec, open }
}
