import type { Algorithm } from '#shared/election/algorithm.ts'
import type { Outline } from '../compile.ts'
import type { Draw, Limits } from '../machine.ts'
import type { createCodec, Fail } from './codec.ts'
import type { createDeepFreeze, lockDown } from './lock-down.ts'
import type { createStepper } from './stepper.ts'

/** Runs the file's top level, and gives a way to read the variables that it declares. */
type Module = (exports: { default?: Algorithm }, require: (name: string) => never) => () => unknown[]

interface Parts {
  createCodec: typeof createCodec
  createStepper: typeof createStepper
  createDeepFreeze: typeof createDeepFreeze
  lockDown: typeof lockDown
}

/**
 * Locks the sandbox, and gives the function that loads a file into it.
 *
 * Hidden state is ruled out in one of two ways. Where all that the file keeps can be seen, it is frozen, and its
 * variables are checked after each step. Where something may be out of sight (a closure, a private field, an iterator),
 * each step is also run on a new copy of the file, and both must agree.
 */
export function startRuntime(parts: Parts, limits: Limits, report: (problem: string) => void, hostDraw: Draw): unknown {
  const fail: Fail = (code, values) => {
    // The host is told first, so that a `catch` in the file cannot hide the fault.
    report(JSON.stringify({ code, values, stack: new Error().stack }))
    throw new Error(code)
  }
  const drawn: number[] = []
  let redrawn = -1
  const draw: Draw = (count) => (redrawn < 0 ? (drawn[drawn.length] = hostDraw(count)) : (drawn[redrawn++] ?? 1))

  const codec = parts.createCodec(fail, limits.nesting)
  const deepFreeze = parts.createDeepFreeze()
  const sourceOf = Function.prototype.toString
  const frozen = parts.lockDown(deepFreeze, codec, fail, limits.stateLength)
  const require = Object.freeze((module: string) => fail('algorithm-import', { module }))
  const refuseChange = Object.freeze(() => fail('algorithm-read-only', { detail: 'Map, Set' }))
  const lineOf = (handler: unknown): number => (handler as { lineNumber: number }).lineNumber

  function evaluate(module: Module): { algorithm: Algorithm; readVariables: () => unknown[] } {
    const exports: { default?: Algorithm } = {}
    const readVariables = module(exports, require)
    const algorithm = exports.default
    if (typeof algorithm !== 'object' || algorithm === null) return fail('algorithm-no-export')
    for (const handler of ['init', 'start', 'receive'] as const)
      if (typeof algorithm[handler] !== 'function') fail('algorithm-no-handler', { handler })
    return { algorithm, readVariables }
  }

  return (module: Module, outlineText: string) => {
    const { variables, openFunctions, mayHide, expectsNoId }: Outline = JSON.parse(outlineText)
    const step = parts.createStepper(codec, draw, fail, limits, expectsNoId)
    const { algorithm, readVariables } = evaluate(module)
    const initial = readVariables()
    const changeable = variables.flatMap(({ constant }, at) => (constant ? [] : [at]))
    const open = new Set(openFunctions)
    let opaque = mayHide
    let closureLine = 0

    const made: object[] = []
    deepFreeze(initial, frozen.add(require).add(refuseChange), (object) => {
      made.push(object)
      const prototype = Object.getPrototypeOf(object)
      if (typeof object === 'function') {
        if (open.has(sourceOf.call(object))) return []
        closureLine ||= lineOf(object)
      } else if (prototype === Object.prototype || prototype === Array.prototype) return []
      opaque = true
      if (!(object instanceof Map || object instanceof Set) || !Object.isExtensible(object)) return []
      for (const name of ['add', 'set', 'delete', 'clear']) Object.defineProperty(object, name, { value: refuseChange })
      return [...object]
    })

    // A new copy of the file would not know the first one's constants.
    const constants = { numbers: new Map(made.map((object, at) => [object, at])), listed: opaque ? [] : made }

    const run = (request: string): string => {
      drawn.length = 0
      redrawn = -1
      const answer = step(algorithm, JSON.parse(request), constants)
      const current = readVariables()
      for (let at = 0; at < changeable.length; at++) {
        const index = changeable[at]
        if (!Object.is(current[index], initial[index]))
          fail('algorithm-hidden-variable', { name: variables[index].name, line: variables[index].line })
      }
      redrawn = 0
      if (opaque && (step(evaluate(module).algorithm, JSON.parse(request)) !== answer || redrawn !== drawn.length))
        fail('algorithm-hidden-state', { line: closureLine })
      return answer
    }
    const { name, anonymous, bidirectional, init, start, receive } = algorithm
    const description = {
      name: typeof name === 'string' ? name.slice(0, 100) : '',
      anonymous: !!anonymous,
      bidirectional: !!bidirectional,
      lines: { init: lineOf(init), start: lineOf(start), left: lineOf(receive), right: lineOf(receive) },
    }
    return [run, JSON.stringify(description)]
  }
}
