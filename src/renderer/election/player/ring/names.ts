const longNumber = /\d{7,}/g
const smallestName = 8

/** Gives a function that cuts the middle out of a ring's long ids, keeping the digits that tell them apart. */
export function idShortener(names: string[]): (text: string) => string {
  const ids = [...new Set(names.flatMap((name) => name.match(longNumber) ?? []))]
  const longest = Math.max(0, ...ids.map(({ length }) => length))
  for (let kept = 4; kept < longest - 1; kept++)
    for (const head of [2, kept - 1, 1]) {
      const short = new Map(
        ids.map((id) => [id, id.length > kept + 1 ? `${id.slice(0, head)}…${id.slice(head - kept)}` : id]),
      )
      if (new Set(short.values()).size === ids.length)
        return (text) => text.replace(longNumber, (id) => short.get(id) ?? id)
    }
  return (text) => text
}

export interface NameLettering {
  lines: string[]
  size: number
}

function setOn(count: number, name: string, radius: number): NameLettering {
  const length = Math.ceil(name.length / count)
  const lines = Array.from({ length: count }, (_, line) => name.slice(line * length, (line + 1) * length))
  return { lines, size: radius * Math.min(0.85, 2.2 / length, 1.4 / count) }
}

/** A name as it fits its process: on one line if that is legible, else on several, else shortened. */
export function letterName(name: string, short: string, radius: number): NameLettering {
  const ways = [name, short].flatMap((text) =>
    [1, 2, 3].filter((count) => count === 1 || text.length > 2 * count).map((count) => setOn(count, text, radius)),
  )
  return (
    ways.find(({ size }) => size >= smallestName) ?? ways.reduce((best, way) => (way.size > best.size ? way : best))
  )
}
