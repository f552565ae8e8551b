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

/** Sets a text a little smaller, and then shortens it, until it keeps to a width. */
export function fitText(text: string, wanted: number, width: number): { text: string; size: number } {
  const size = Math.max(0.8 * wanted, sizeToFit(text, wanted, width))
  let fitted = text
  for (let kept = text.length - 1; kept > 0 && textWidth(fitted, size) > width + 1e-6; kept--)
    fitted = `${text.slice(0, kept)}…`
  return { text: fitted, size }
}
