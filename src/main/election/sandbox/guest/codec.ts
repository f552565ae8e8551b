import type { ProblemValues } from '../../../../shared/problem.ts'
import type { ProblemCode } from '../../../../shared/problems/index.ts'
import type { Limits } from '../machine.ts'

export type Fail = (code: ProblemCode, values?: ProblemValues) => never

/** Two places of one value that hold the same object. Objects are numbered in the order they are first met. */
type Alias = [holder: number, key: string | number, target: number]
export type Encoded = [value: unknown, ...aliases: Alias[]]

export interface Codec {
  /** The JSON of an `Encoded`. Fails on anything that would not come back the same, and on the `shared` objects. */
  encode(value: unknown, name: string, maxLength: number, shared?: Set<unknown>): string
  /** Takes the parsed text. */
  revive(encoded: Encoded): unknown
}

export function createCodec(fail: Fail, limits: Limits): Codec {
  type Holder = Record<string | number, unknown>
  const { getPrototypeOf, keys, values } = Object
  const { ownKeys } = Reflect
  const { stringify } = JSON
  const getterOf = (Object.prototype as unknown as Record<string, (key: string) => unknown>).__lookupGetter__
  const labels = new Map<string | symbol, string>()
  const open = -1

  let rootName = ''
  let room = 0
  let limit = 0
  let forbidden: Set<unknown> | undefined
  let aliases = ''
  const numbers = new Map<unknown, number>()
  const trail: (string | number)[] = []

  const pathTo = (depth: number): string =>
    rootName +
    trail
      .slice(0, Math.min(depth, 6))
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key.slice(0, 40)}`))
      .join('')
  const refuse = (depth: number, found: string): never => fail('algorithm-not-plain', { path: pathTo(depth), found })
  const tooLarge = (): never => fail('algorithm-too-large', { path: rootName, kilobytes: limit / 1000 })

  function write(value: unknown, depth: number, holder: number): string {
    if (typeof value === 'number') {
      if (value - value === 0) return value === 0 && 1 / value < 0 ? '-0' : '' + value
      return value > 0 ? '1e999' : value < 0 ? '-1e999' : refuse(depth, 'NaN')
    }
    if (typeof value === 'boolean' || value === null) return '' + value
    if (typeof value === 'string') return (room -= value.length) < 0 ? tooLarge() : stringify(value)
    if (typeof value !== 'object') return refuse(depth, typeof value)

    const known = numbers.get(value)
    if (known === open || depth > limits.nesting)
      fail('algorithm-circular', { path: pathTo(depth), limit: limits.nesting })
    if (known !== undefined) {
      aliases += `,[${holder},${stringify(trail[depth - 1])},${known}]`
      return 'null'
    }
    if (forbidden?.has(value)) fail('algorithm-shared-object', { path: pathTo(depth) })

    const number = numbers.size
    numbers.set(value, open)
    const prototype = getPrototypeOf(value)
    const text =
      prototype === Object.prototype || prototype === null
        ? writeObject(value as Holder, depth, number)
        : prototype === Array.prototype
          ? writeArray(value as unknown[], depth, number)
          : refuse(depth, `new ${prototype.constructor?.name}`)
    numbers.set(value, number)
    return text
  }

  function writeObject(object: Holder, depth: number, number: number): string {
    const names = ownKeys(object) as string[]
    if ((room -= names.length) < 0) tooLarge()
    let text = '{'
    for (let at = 0; at < names.length; at++) {
      const name = (trail[depth] = names[at])
      const label = labels.get(name) ?? labelOf(name, depth)
      if (getterOf.call(object, name)) refuse(depth + 1, 'get')
      text += (at ? ',' + label : label) + write(object[name], depth + 1, number)
    }
    return text + '}'
  }

  function labelOf(name: string, depth: number): string {
    if (typeof name !== 'string') refuse(depth, 'symbol')
    const label = stringify(name) + ':'
    if (labels.size < 1000 && name.length < 100) labels.set(name, label)
    return label
  }

  function writeArray(list: unknown[], depth: number, number: number): string {
    if ((room -= list.length) < 0) tooLarge()
    const parts = []
    for (let at = 0; at < list.length; at++) {
      const item = list[at]
      trail[depth] = at
      parts.push(typeof item === 'number' && item > 0 && item < Infinity ? item : write(item, depth + 1, number))
    }
    const extra = keys(list)[list.length]
    if (extra !== undefined) refuse(depth, `[].${extra}`)
    return '[' + parts.join() + ']'
  }

  function collect(value: unknown, objects: Holder[]): Holder[] {
    if (typeof value !== 'object' || value === null) return objects
    objects.push(value as Holder)
    for (const child of values(value)) collect(child, objects)
    return objects
  }

  return {
    encode(value, name, maxLength, shared) {
      rootName = name
      room = limit = maxLength
      forbidden = shared
      aliases = ''
      numbers.clear()
      const text = '[' + write(value, 0, 0) + aliases + ']'
      return text.length > maxLength ? tooLarge() : text
    },
    revive(encoded) {
      if (encoded.length > 1) {
        const objects = collect(encoded[0], [])
        for (const [holder, key, target] of encoded.slice(1) as Alias[]) objects[holder][key] = objects[target]
      }
      return encoded[0]
    },
  }
}
