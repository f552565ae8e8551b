import type * as z from 'zod'
import type { CallSpec } from '../../shared/operations.ts'
import { validate } from '../../shared/validate.ts'
import type { History } from './history/history.ts'
import type { SettingsStore } from './settings/settings-store.ts'
import type { SharedFolders } from './site/shared-folders.ts'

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
