import { decodeHTMLAttribute, decodeXML } from 'entities/decode'
import { Tokenizer } from 'htmlparser2'

export type Attributes = ReadonlyMap<string, string>

export interface MarkupReader {
  /** Attributes are gathered only for the elements that this accepts. */
  wants(element: string): boolean
  open(element: string, attributes: Attributes, selfClosing: boolean): void
  close(element: string): void
  text?(text: string): void
}

const ignore = (): void => undefined

/** Walks the tags of HTML or XML without building a tree. Names come in lower case, values with entities decoded. */
export function readMarkup(source: string, language: 'html' | 'xml', reader: MarkupReader): void {
  // Decoding only the values that are wanted lets the tokenizer skip over all the rest.
  const decodeAll = language === 'xml' ? decodeXML : decodeHTMLAttribute
  const decode = (text: string): string => (text.includes('&') ? decodeAll(text) : text)
  let element = ''
  let attributes: Map<string, string> | undefined
  let name = ''
  let value = ''
  // Inside an inline drawing, `<title/>` and `<style/>` are ordinary elements that hide nothing after them.
  let drawings = 0

  const tokenizer = new Tokenizer(
    { xmlMode: language === 'xml', decodeEntities: false },
    {
      onopentagname(start, end) {
        element = source.slice(start, end).toLowerCase()
        attributes = reader.wants(element) ? new Map() : undefined
      },
      onattribname(start, end) {
        if (attributes) name = source.slice(start, end).toLowerCase()
        value = ''
      },
      onattribdata(start, end) {
        if (attributes) value += source.slice(start, end)
      },
      onattribend() {
        if (attributes && !attributes.has(name)) attributes.set(name, decode(value))
      },
      onopentagend() {
        if (element === 'svg') drawings++
        if (attributes) reader.open(element, attributes, false)
      },
      onselfclosingtag: () => attributes && reader.open(element, attributes, true),
      onclosetag(start, end) {
        const closed = source.slice(start, end).toLowerCase()
        if (closed === 'svg' && drawings > 0) drawings--
        reader.close(closed)
      },
      isInForeignContext: () => drawings > 0,
      ontext: (start, end) => reader.text?.(decode(source.slice(start, end))),
      oncdata: (start, end, offset) => reader.text?.(source.slice(start, end - offset)),
      onattribentity: ignore,
      ontextentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  )
  tokenizer.write(source)
  tokenizer.end()
}
