import { type ProblemCode, ProblemError, type ProblemValues } from '#shared/problem.ts'

/** The name that the student's file bears in the sandbox's stack traces. */
export const guestFile = 'algorithm'
export const memoryMegabytes = 64

/** A problem in a student's file, at a line where one is known. */
export function problemAt(code: ProblemCode, file: string, line?: number, values?: ProblemValues): ProblemError {
  const { line: _line, ...rest } = values ?? {}
  return new ProblemError(code, line ? { ...rest, where: `${file}:${line}`, line } : { ...rest, where: file })
}

/** What went wrong inside the sandbox. */
export interface Fault {
  code: ProblemCode
  values?: ProblemValues
  stack?: string
}

/** The lines of a loop. */
export interface Loop {
  first: number
  last: number
}

/** `loops` has inner loops before outer ones. */
export function lineOfFault({ code, values, stack = '' }: Fault, loops: Loop[]): number | undefined {
  const lines = [...stack.matchAll(new RegExp(`[( ]${guestFile}:(\\d+)`, 'g'))].map((frame) => Number(frame[1]))
  if (code !== 'algorithm-endless') return Number(values?.line ?? lines[0]) || undefined
  // QuickJS knows only where the last call was made: inside the loop, or before it.
  const around = lines.flatMap((line) => loops.filter(({ first, last }) => first <= line && line <= last))
  return (around[0] ?? loops.find(({ first }) => first > lines[0]))?.first ?? lines[0]
}

export function faultOfException(thrown: unknown): Fault {
  const { name, message, stack: trace } = Object(thrown) as Record<string, unknown>
  const stack = String(trace)
  const text = String(typeof message === 'string' ? message : JSON.stringify(thrown)).slice(0, 300)
  // With no memory left, QuickJS cannot even build its error.
  if (thrown === null || /^(out of memory|string too long)/.test(text))
    return { code: 'algorithm-memory', values: { megabytes: memoryMegabytes }, stack }
  if (/^(stack overflow|Maximum call stack)/.test(text)) return { code: 'algorithm-stack', stack }
  if (text === "'module' is not defined") return { code: 'algorithm-no-export', stack }
  if (name === 'SyntaxError' && !stack.includes('native'))
    return { code: 'algorithm-syntax', values: { detail: text }, stack }
  if (name === 'TypeError' && /read-only|not extensible|could not delete|not configurable/.test(text))
    return { code: 'algorithm-read-only', values: { detail: text }, stack }
  const detail = typeof name === 'string' ? `${name.slice(0, 40)}: ${text}` : text
  return { code: 'algorithm-threw', values: { detail }, stack }
}
