import type { Codec, Fail } from './codec.ts'

/** Freezes all that can be reached from `roots` and is not yet in `frozen`, showing each object to `visit` first. */
export type DeepFreeze = (roots: unknown[], frozen: Set<unknown>, visit?: (object: object) => unknown[]) => void

export function createDeepFreeze(): DeepFreeze {
  const { freeze, getOwnPropertyDescriptor, getPrototypeOf } = Object
  const { ownKeys } = Reflect
  return (roots, frozen, visit) => {
    const waiting = [...roots]
    while (waiting.length > 0) {
      const object = waiting.pop() as object
      if (Object(object) !== object || frozen.has(object)) continue
      frozen.add(object)
      if (visit) for (const held of visit(object)) waiting.push(held)
      waiting.push(getPrototypeOf(freeze(object)))
      for (const key of ownKeys(object)) {
        const { value, get, set } = getOwnPropertyDescriptor(object, key) as PropertyDescriptor
        if (get || set) waiting.push(get, set)
        else if (typeof value === 'object' || typeof value === 'function') waiting.push(value)
      }
    }
  }
}

/** Leaves the global scope with nothing that changes or can be changed. Gives every object that is left in it. */
export function lockDown(deepFreeze: DeepFreeze, codec: Codec, fail: Fail, maxLength: number): Set<unknown> {
  const scope = globalThis as Record<string, unknown>
  const kept = `globalThis undefined NaN Infinity isNaN isFinite parseInt parseFloat Object Array Number String Boolean
    Symbol BigInt Math JSON RegExp Map Set Error RangeError TypeError`.split(/\s+/)
  const remove = Reflect.deleteProperty
  const generatorFunction = Object.getPrototypeOf(function* () {})
  const unnamed = [
    [][Symbol.iterator](),
    ''[Symbol.iterator](),
    ''.matchAll(/./g),
    new Map().keys(),
    new Set().keys(),
    [].values().drop?.(0),
    (scope.Iterator as typeof Iterator | undefined)?.from({ next: () => ({ done: true, value: undefined }) }),
    generatorFunction,
    ...['EvalError', 'ReferenceError', 'SyntaxError', 'URIError', 'InternalError'].map((name) => scope[name]),
  ]

  // Without these, no code runs that was not inspected, and no object passes for another kind.
  remove(Function.prototype, 'constructor')
  remove(generatorFunction, 'constructor')
  remove(Object, 'setPrototypeOf')
  remove(Object.prototype, '__proto__')
  remove(Array, 'fromAsync')
  remove(RegExp.prototype, 'compile')
  for (const name of Object.getOwnPropertyNames(scope)) if (!kept.includes(name)) remove(scope, name)

  const trap = (name: string, get: () => never): unknown => Object.defineProperty(scope, name, { get })
  for (const name of ['Date', 'performance', 'crypto']) trap(name, () => fail('algorithm-not-replayable', { name }))
  for (const name of ['Promise', 'setTimeout', 'setInterval']) trap(name, () => fail('algorithm-async'))
  Math.random = () => fail('algorithm-not-replayable', { name: 'Math.random' })
  const logs = `log info debug warn error trace assert table dir group groupCollapsed groupEnd count time timeEnd clear`
  scope.console = Object.fromEntries(logs.split(' ').map((name) => [name, () => undefined]))
  scope.structuredClone = (value: unknown) => codec.revive(JSON.parse(codec.encode(value, 'value', maxLength)))

  // A frozen prototype would forbid `this.name = …` in a class that extends Error, and the like.
  const overridden: unknown[] = []
  for (const { prototype } of [Object, Error, RangeError, TypeError])
    for (const name of prototype === Object.prototype ? ['toString', 'valueOf'] : ['toString', 'name', 'message']) {
      const value = (prototype as unknown as Record<string, unknown>)[name]
      overridden.push(value)
      Object.defineProperty(prototype, name, {
        get: () => value,
        set(own) {
          Object.defineProperty(this, name, { value: own, writable: true, enumerable: true, configurable: true })
        },
      })
    }

  const builtIns = new Set()
  deepFreeze([scope, ...unnamed, ...overridden], builtIns)
  return builtIns
}
