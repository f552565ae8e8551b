import type { PackedText } from './trace.ts'

const shortLength = 96
/** Bounds the work of unpacking one text. */
const maxChain = 64

/** A part of a string keeps the whole of it in memory. This copy does not. */
export const detached = (part: string): string => JSON.parse(JSON.stringify(part))

/** Stores each short text once, and a long one as its difference from an earlier one, so a growing list stays cheap. */
export class TextPacker {
  readonly texts: PackedText[] = []
  /** About the length of `texts` as JSON. */
  characters = 0
  private readonly known = new Map<string, number>()
  private readonly latest = new Map<number, { text: string; index: number; chain: number }>()

  /** Texts of one `series`, such as the states of one process, are expected to resemble each other. */
  add(text: string, series: number): number {
    if (text.length <= shortLength) {
      let index = this.known.get(text)
      if (index === undefined) this.known.set(text, (index = this.store(text)))
      return index
    }
    const base = this.latest.get(series)
    if (base?.text === text) return base.index
    const chain = base && base.chain < maxChain ? base.chain + 1 : 0
    const index = this.store(base && chain > 0 ? difference(base.index, base.text, text) : text)
    this.latest.set(series, { text, index, chain })
    return index
  }

  private store(packed: PackedText): number {
    this.characters += typeof packed === 'string' ? packed.length : packed[3].length + 20
    return this.texts.push(packed) - 1
  }
}

function difference(base: number, before: string, after: string): PackedText {
  const shared = Math.min(before.length, after.length)
  let start = 0
  while (start < shared && before.charCodeAt(start) === after.charCodeAt(start)) start++
  let end = 0
  while (end < shared - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++
  return [base, start, end, detached(after.slice(start, after.length - end))]
}

const maxRemembered = 4096

/** Remembers what it unpacked lately, so that going through a run costs one difference a step. */
export class TextUnpacker {
  private readonly texts: PackedText[]
  private readonly remembered = new Map<number, { text: string; value?: unknown }>()

  constructor(texts: PackedText[]) {
    this.texts = texts
  }

  text(index: number): string {
    return this.entry(index).text
  }

  /** The text as JSON. The value is shared, and must not be changed. */
  value(index: number): unknown {
    const entry = this.entry(index)
    return (entry.value ??= JSON.parse(entry.text))
  }

  private entry(index: number): { text: string; value?: unknown } {
    const { remembered } = this
    let entry = remembered.get(index)
    if (entry) return entry
    entry = { text: this.unpack(this.texts[index]) }
    if (remembered.size >= maxRemembered) remembered.clear()
    remembered.set(index, entry)
    return entry
  }

  private unpack(packed: PackedText): string {
    if (typeof packed === 'string') return packed
    const [base, start, end, middle] = packed
    const before = this.remembered.get(base)?.text ?? this.unpack(this.texts[base])
    return before.slice(0, start) + middle + before.slice(before.length - end)
  }
}
