// The waits that a server asks for.
import { type Head, headerOf } from '#main/download/message.ts'
import { hostOf } from '#main/download/target.ts'
import type { Problem } from '#shared/problem.ts'

/** A longer wait, at once or with nothing served in between, is not sat out, so that a job always ends. */
export const longestWaitSeconds = 600

/** Retry-After in seconds. A date is read against the server's own clock, which may be off. */
export function retryAfterSeconds(head: Head): number | undefined {
  const value = headerOf(head, 'retry-after')?.trim() ?? ''
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value)
  const dateOf = (text = ''): number => (/\d:\d/.test(text) ? Date.parse(text.replace(/(?<=\d)$/, ' GMT')) : NaN)
  const seconds = (dateOf(value) - (dateOf(headerOf(head, 'date')) || Date.now())) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds)
}

export const tooLongWait = (origin: string, seconds: number): Problem => ({
  code: 'wait-too-long',
  values: { host: hostOf(origin), seconds: Math.ceil(seconds) },
})
