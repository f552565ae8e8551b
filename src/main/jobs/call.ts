import type * as z from 'zod'
import type { History } from '#main/history/history.ts'
import type { SettingsStore } from '#main/host/settings/settings-store.ts'
import type { SharedFolders } from '#main/host/shared-folders.ts'
import type { CallSpec } from '#shared/operations.ts'
import { validate } from '#shared/validate.ts'

export interface CallContext {
  /** Where the user's history, drafts and settings are kept. */
  dataFolder: string
  history: History
  settings: SettingsStore
  sharedFolders: SharedFolders
}

export interface Call {
  name: string
  run(input: unknown, context: CallContext): unknown
}

export function implementCall<Schema extends z.ZodType, Result>(
  spec: CallSpec<Schema, Result>,
  run: (input: z.output<Schema>, context: CallContext) => Result | Promise<Result>,
): Call {
  return { name: spec.name, run: (input, context) => run(validate(spec.input, input), context) }
}
