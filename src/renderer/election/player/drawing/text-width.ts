import { cutText } from '#shared/election/own-lecture.ts'

/** Inter's bold advances in ems, rounded up. Layouts need them where there is no canvas to ask, as for the report. */
const advances: [RegExp, number][] = [
  [/[ ,.·:;!'′ijl\u00a0\u202f]/, 0.34],
  [/[ftr1(){}[\]-]/, 0.47],
  [/[a-ln-vx-zà-ÿ?″]/, 0.63],
  [/[\d=×+]/, 0.68],
  [/[A-LN-VX-Z–]/, 0.78],
]

export function textWidth(text: string, size: number): number {
  let ems = 0
  for (const character of text) ems += advances.find(([kind]) => kind.test(character))?.[1] ?? 1
  return ems * size
}

/** The largest type size, up to `size`, at which the text keeps to a width. */
export const sizeToFit = (text: string, size: number, width: number): number =>
  Math.min(size, width / textWidth(text, 1))

/** The share of its size that a text keeps before it is shortened. */
export const leastScale = 0.8

/** A text and its ever shorter forms. A list in braces first gives up whole items, and says how many. */
function* formsOf(text: string): Generator<string> {
  yield text
  const [, before, list] = /^(.*)\{(.*)\}$/.exec(text) ?? []
  const items = list?.split(', ') ?? []
  for (let kept = items.length - 1; kept > 0; kept--)
    yield `${before}{${items.slice(0, kept).join(', ')}, +${items.length - kept}}`
  for (let kept = text.length - 1; kept > 0; kept--) yield cutText(text, kept)
}

/** Sets a text a little smaller, and then shortens it, until it keeps to a width. */
export function fitText(text: string, wanted: number, width: number): { text: string; size: number } {
  const size = Math.max(leastScale * wanted, sizeToFit(text, wanted, width))
  return { text: formsOf(text).find((form) => textWidth(form, size) <= width + 1e-6) ?? '…', size }
}
