import type * as z from 'zod'
import type { CallSpec } from '#shared/operations.ts'
import { validate } from '#shared/validate.ts'

/** What a host hands to every call. A feature declares, beside its class, what it adds. */
export interface CallContext {
  /** Where the user's history, drafts and settings are kept. */
  dataFolder: string
  /** Asks another feature, as a window would. */
  call(name: string, input: unknown): Promise<unknown>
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
