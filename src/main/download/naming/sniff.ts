import { filetypeinfo, register } from 'magic-bytes.js'

export interface FileType {
  /** A `document` is a ZIP or a PDF. A `page` is HTML, JSON or XML: what servers send in place of a missing file. */
  kind: 'image' | 'document' | 'page' | 'other' | 'unknown'
  extension: string
  mime: string
}

/** Enough to reach the root of an SVG behind its licence comment and entity declarations. */
export const sniffBytes = 4096

const type = (kind: FileType['kind'], extension: string, mime: string): FileType => ({ kind, extension, mime })
const image = (extension: string, subtype = extension): FileType => type('image', extension, `image/${subtype}`)
const unknown = type('unknown', 'bin', 'application/octet-stream')
const jpeg = image('jpg', 'jpeg')
const png = image('png')
export const svg = image('svg', 'svg+xml')
const html = type('page', 'html', 'text/html')
const xml = type('page', 'xml', 'application/xml')
const json = type('page', 'json', 'application/json')

/** By the sniffer's names, the more specific first. Its other signatures are short enough to match plain words. */
const binaryTypes = Object.entries({
  gif: image('gif'),
  webp: image('webp'),
  avif: image('avif'),
  heif: image('heic'),
  jxl: image('jxl'),
  jp2: image('jp2'),
  tif: image('tif', 'tiff'),
  tiff: image('tif', 'tiff'),
  cr2: image('cr2', 'x-canon-cr2'),
  psd: image('psd', 'vnd.adobe.photoshop'),
  exr: image('exr', 'x-exr'),
  bmp: image('bmp'),
  pdf: type('document', 'pdf', 'application/pdf'),
  zip: type('document', 'zip', 'application/zip'),
  mov: type('other', 'mov', 'video/quicktime'),
  mp4: type('other', 'mp4', 'video/mp4'),
  ico: image('ico', 'x-icon'),
  webm: type('other', 'webm', 'video/webm'),
  gz: type('other', 'gz', 'application/gzip'),
  '7z': type('other', '7z', 'application/x-7z-compressed'),
  rar: type('other', 'rar', 'application/vnd.rar'),
  doc: type('other', 'doc', 'application/x-cfb'),
  rtf: type('other', 'rtf', 'application/rtf'),
})

function teach(name: string, signature: string, offset?: number): void {
  const bytes = [...Buffer.from(signature, 'latin1')].map((byte) => `0x${byte.toString(16).padStart(2, '0')}`)
  register(name, bytes, undefined, offset)
}
teach('avif', 'ftypavis', 4)
for (const brand of ['heix', 'hevc', 'msf1']) teach('heif', `ftyp${brand}`, 4)
teach('jxl', '\xff\x0a')
teach('jxl', 'JXL \r\n\x87\n', 4)
teach('jp2', 'jP  \r\n\x87\n', 4)

const prologue = /^(?:\s|<\?[^>]*>|<!--.*?-->|<!doctype\s+(?!html)[^>[]*(?:\[[^\]]*\]\s*)?>)*/is

/** Control characters other than tabs, line ends and escapes are the mark of binary data. */
export const isText = (head: Uint8Array): boolean =>
  !head.subarray(0, 512).some((byte) => byte < 9 || (byte > 13 && byte < 27))

function textType(head: Uint8Array): FileType {
  if (!isText(head)) return unknown
  const text = new TextDecoder().decode(head.subarray(0, sniffBytes))
  const root = text.replace(prologue, '')
  if (/^<(?:\w+:)?svg[\s>/]|^<!doctype\s+svg/i.test(root)) return svg
  if (/^<(?:!doctype\s+html|html|head|body)/i.test(root)) return html
  if (/^\s*<\?xml/.test(text)) return xml
  if (/^<[a-z!][\w:-]*[\s>/]/i.test(root)) return html
  return /^(?:\{\s*["}]|\[\s*[{["\]])/.test(root) ? json : unknown
}

/** What a file is, by its first `sniffBytes` bytes. Synchronous, so that a download is named as its first chunk comes. */
export function sniff(head: Uint8Array): FileType {
  // Nearly every file of a crawl is one of these two, told here for far less than the sniffer costs.
  if (head[0] === 0xff && head[1] === 0xd8 && head[2] === 0xff) return jpeg
  if (head[0] === 0x89 && head[1] === 0x50 && head[2] === 0x4e && head[3] === 0x47) return png
  // Every signature above lies within the first bytes, and the sniffer's time follows what it is given.
  const names = filetypeinfo(head.subarray(0, 16)).map(({ typename }) => typename)
  const found = binaryTypes.find(([name]) => names.includes(name))?.[1]
  // These two signatures are letters that a sentence may start with; the real files have a size right beside them.
  const isWords = (found?.extension === 'bmp' || found?.extension === 'mov') && !head.subarray(0, 16).includes(0)
  return found && !isWords ? found : textType(head)
}
