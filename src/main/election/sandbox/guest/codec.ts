import type { ProblemCode, ProblemValues } from '#shared/problem.ts'

export type Fail = (code: ProblemCode, values?: ProblemValues) => never

/**
 * What JSON cannot say of one place in a value: that it holds `undefined`, an object met before, or one of the file's
 * constants, or that it is a gap. The `Encoded` is holder 0, and objects follow in the order they are first met.
 */
type Patch = [holder: number, key: string | number, kind: 'undefined' | 'same' | 'constant' | 'gap', target: number]
export type Encoded = [value: unknown, ...patches: Patch[]]

/** The frozen objects that the top level of a file made. A state may refer to those that are `listed`. */
export interface Constants {
  numbers: Map<unknown, number>
  listed: unknown[]
}

export interface Codec {
  /** The JSON of an `Encoded`. Fails on anything that would not come back the same. */
  encode(value: unknown, name: string, maxLength: number, constants?: Constants): string
  /** Takes the parsed text. Without `constants`, it gives copies of them. */
  revive(encoded: Encoded, constants?: Constants): unknown
}

export function createCodec(fail: Fail, maxNesting: number): Codec {
  type Holder = Record<string | number, unknown>
  const { getPrototypeOf, keys, values, prototype: objectPrototype } = Object
  const { deleteProperty, ownKeys } = Reflect
  const { stringify } = JSON
  const getterOf = (objectPrototype as unknown as Record<string, (key: string) => unknown>).__lookupGetter__
  const labels = new Map<string | symbol, string>()

  let rootName = ''
  let room = 0
  let limit = 0
  let known: Constants | undefined
  let patches = ''
  let objectCount = 0
  /** Only of nested objects, so that a flat value does without it. */
  const numbers = new Map<unknown, number>()
  const holders: unknown[] = []
  /** The keys that lead from the `Encoded` to the place being written. */
  const trail: (string | number)[] = [0]

  const pathTo = (depth: number): string =>
    rootName +
    trail
      .slice(1, 1 + Math.min(depth, 6))
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key.slice(0, 40)}`))
      .join('')
  const refuse = (depth: number, found: string): never => fail('algorithm-not-plain', { path: pathTo(depth), found })
  const tooLarge = (): never => fail('algorithm-too-large', { path: rootName, kilobytes: limit / 1000 })

  function patch(holder: number, depth: number, kind: Patch[2], target = 0): string {
    patches += `,[${holder},${stringify(trail[depth])},"${kind}",${target}]`
    return 'null'
  }

  function write(value: unknown, depth: number, holder: number): string {
    if (typeof value === 'number') {
      if (value - value === 0) return value === 0 && 1 / value < 0 ? '-0' : '' + value
      return value > 0 ? '1e999' : value < 0 ? '-1e999' : fail('algorithm-not-a-number', { path: pathTo(depth) })
    }
    if (typeof value === 'boolean' || value === null) return '' + value
    if (typeof value === 'string') return (room -= value.length) < 0 ? tooLarge() : stringify(value)
    if (value === undefined && depth > 0) return patch(holder, depth, 'undefined')
    if (typeof value !== 'object') return refuse(depth, typeof value)

    if (depth > 0 && (depth > maxNesting || holders.lastIndexOf(value, depth - 1) >= 0))
      fail('algorithm-circular', { path: pathTo(depth), limit: maxNesting })
    const constant = known?.numbers.get(value)
    if (constant !== undefined) {
      if (known?.listed[constant] !== value) fail('algorithm-shared-object', { path: pathTo(depth) })
      patch(holder, depth, 'constant', constant)
    } else if (depth > 0) {
      const number = numbers.get(value)
      if (number) return patch(holder, depth, 'same', number)
      numbers.set(value, objectCount + 1)
    }

    holders[depth] = value
    const prototype = getPrototypeOf(value)
    if (prototype === objectPrototype || prototype === null) return writeObject(value as Holder, depth + 1)
    if (prototype === Array.prototype) return writeArray(value as unknown[], depth + 1)
    return refuse(depth, `new ${prototype.constructor?.name}`)
  }

  function writeObject(object: Holder, depth: number): string {
    const number = ++objectCount
    const names = ownKeys(object) as string[]
    if ((room -= names.length) < 0) tooLarge()
    let text = '{'
    for (let at = 0; at < names.length; at++) {
      const name = (trail[depth] = names[at])
      const label = labels.get(name) ?? labelOf(name, depth)
      if (getterOf.call(object, name)) refuse(depth, 'get')
      text += (at ? ',' + label : label) + write(object[name], depth, number)
    }
    return text + '}'
  }

  function labelOf(name: string, depth: number): string {
    if (typeof name !== 'string') refuse(depth - 1, 'symbol')
    const label = stringify(name) + ':'
    if (labels.size < 1000 && name.length < 100) labels.set(name, label)
    return label
  }

  function writeArray(list: unknown[], depth: number): string {
    const number = ++objectCount
    if ((room -= list.length) < 0) tooLarge()
    const parts = []
    let gaps = 0
    for (let at = 0; at < list.length; at++) {
      const item = list[at]
      trail[depth] = at
      if (typeof item === 'number' && item > 0 && item < Infinity) parts.push(item)
      else if (item !== undefined || at in list) parts.push(write(item, depth, number))
      else {
        gaps++
        parts.push(patch(number, depth, 'gap'))
      }
    }
    const extra = keys(list)[list.length - gaps]
    if (extra !== undefined) refuse(depth - 1, `[].${extra}`)
    return '[' + parts.join() + ']'
  }

  function collect(value: unknown, objects: Holder[]): Holder[] {
    if (typeof value !== 'object' || value === null) return objects
    objects.push(value as Holder)
    for (const child of values(value)) collect(child, objects)
    return objects
  }

  return {
    encode(value, name, maxLength, constants) {
      rootName = name
      room = limit = maxLength
      known = constants
      patches = ''
      if (objectCount > 1) numbers.clear()
      objectCount = 0
      const text = '[' + write(value, 0, 0) + patches + ']'
      return text.length > maxLength ? tooLarge() : text
    },
    revive(encoded, constants) {
      if (encoded.length === 1) return encoded[0]
      const objects = collect(encoded[0], [encoded as unknown as Holder])
      for (const [holder, key, kind, target] of encoded.slice(1) as Patch[]) {
        if (kind === 'gap') deleteProperty(objects[holder], key)
        else if (kind !== 'constant') objects[holder][key] = kind === 'same' ? objects[target] : undefined
        else if (constants) objects[holder][key] = constants.listed[target]
      }
      return encoded[0]
    },
  }
}
