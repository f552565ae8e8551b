import type * as z from 'zod'

/** Something long: it runs in a thread, reports progress, can be cancelled, and ends with a result or a problem. */
export interface JobSpec<Schema extends z.ZodType = z.ZodType, Progress = unknown, Result = unknown> {
  readonly name: string
  readonly input: Schema
  /** Never set: it only carries the types. */
  readonly types?: { progress: Progress; result: Result }
}

/** Something short, answered by the main thread. */
export interface CallSpec<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  readonly name: string
  readonly input: Schema
  /** Never set: it only carries the type. */
  readonly types?: { result: Result }
}

export type InputOf<Spec extends JobSpec | CallSpec> = z.input<Spec['input']>
export type ResultOf<Spec extends JobSpec | CallSpec> = NonNullable<Spec['types']>['result']
export type ProgressOf<Spec extends JobSpec> = NonNullable<Spec['types']>['progress']

/** `defineJob<Progress, Result>()('area.name', schema)`. Inputs, progress and results are JSON. */
export function defineJob<Progress, Result>(): <Schema extends z.ZodType>(
  name: string,
  input: Schema,
) => JobSpec<Schema, Progress, Result> {
  return (name, input) => ({ name, input })
}

/** `defineCall<Result>()('area.name', schema)`. */
export function defineCall<Result>(): <Schema extends z.ZodType>(
  name: string,
  input: Schema,
) => CallSpec<Schema, Result> {
  return (name, input) => ({ name, input })
}
