import { type Cursor, reach, type Walk } from './cursor.ts'

const [tagStart, commentEnd, dataEnd] = ['<', '-->', ']]>'].map((mark) => Buffer.from(mark))
const [slash, tagEnd, ...quotes] = Buffer.from('/>"\'')
const svgTag = /^\/?(?:[\w.-]+:)?svg$/
const longestName = 40

/** Whether the rest of a tag ends with `/>`. */
function* closesItself(file: Cursor): Walk {
  for (let previous = 0, quote = 0; ; file.skip(1)) {
    while (!file.has(1)) yield
    const byte = file.byte()
    if (byte === tagEnd && !quote) return previous === slash
    if (byte === quote) quote = 0
    else if (!quote && quotes.includes(byte)) quote = byte
    previous = byte
  }
}

/** A drawing may hold others, so its end is where the first closes. */
export function* svg(file: Cursor): Walk {
  for (let depth = 0; ;) {
    while (!file.skipPast(tagStart)) yield
    let name = ''
    for (; name !== '!--' && name !== '![CDATA[' && name.length < longestName; file.skip(1)) {
      while (!file.has(1)) yield
      const byte = file.byte()
      if (byte <= 0x20 || byte === tagEnd || (byte === slash && name)) break
      name += String.fromCharCode(byte)
    }
    if (name === '!--') while (!file.skipPast(commentEnd)) yield
    else if (name === '![CDATA[') while (!file.skipPast(dataEnd)) yield
    else if (svgTag.test(name)) {
      if (!(yield* closesItself(file))) depth += name.startsWith('/') ? -1 : 1
      if (depth <= 0) return true
    }
  }
}

const [pdfIndex, pdfEnd] = ['startxref', '%%EOF'].map((mark) => Buffer.from(mark))

export function* pdf(file: Cursor): Walk {
  // A PDF laid out for the web has a first ending near its start, whose index is at 0.
  do {
    while (!file.skipPast(pdfIndex)) yield
    while (!file.has(6)) yield
  } while (/^\s*0[\s%]/.test(file.text(0, 6)))
  while (!file.skipPast(pdfEnd)) yield
  return true
}

const endOfDirectory = Buffer.from('PK\x05\x06')

export function* zip(file: Cursor): Walk {
  while (!file.skipPast(endOfDirectory)) yield
  return yield* reach(file, file.position + 18)
}

export function* sevenZip(file: Cursor): Walk {
  while (!file.has(32)) yield
  return yield* reach(file, 32 + file.littleEndian(12, 6) + file.littleEndian(20, 6))
}
