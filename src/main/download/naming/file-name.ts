import { hash } from 'node:crypto'

/** Short enough to leave most of Windows' 260 characters to the output folder, and under 255 bytes in any script. */
const maxNameLength = 48
const maxHostLength = 64
/** 64 bits: two names clash only if host, readable part and hash all do. */
const hashLength = 16

const linkParts = /^https?:\/\/(?:[^/]*@)?([^/]*)([^?]*)/
const extension = /\.([a-z][a-z\d]{1,4}|7z|3gp)$/i
const windowsDevice = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/

function folderName(host: string): string {
  const name = host.replace(/[^a-z\d.-]|^\.|\.$/g, '_')
  if (name.length > maxHostLength) return `_${name.slice(-maxHostLength)}`
  return windowsDevice.test(name) ? `_${name}` : name
}

/** Letters and digits of any script; dots go too, so that no name has a second extension or is a Windows device. */
function readable(segment: string): string {
  if (/^[a-z\d][\w-]*$/i.test(segment)) return segment.slice(0, maxNameLength)
  const decoded = segment.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
  const words = decoded.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu) ?? ['file']
  return [...words.join('-')].slice(0, maxNameLength).join('')
}

function lastSegment(path: string): string {
  const end = path.endsWith('/') ? path.length - 1 : path.length
  return path.slice(path.lastIndexOf('/', end - 1) + 1, end).split(';', 1)[0]
}

/**
 * Where a link's file goes in the output folder, less the extension that its bytes will decide: `host/name-hash`. It
 * depends on nothing but the link, as `toLink` spells it.
 */
export function fileStem(link: string): string {
  const [, host = '', path = ''] = linkParts.exec(link) ?? []
  const name = readable(lastSegment(path).replace(extension, ''))
  return `${folderName(host)}/${name}-${hash('sha256', link).slice(0, hashLength)}`
}

/** The extension that a link's path ends with, in lower case. It is the server's word: never trust it with a file. */
export function extensionOf(link: string): string | undefined {
  return extension.exec(lastSegment(linkParts.exec(link)?.[2] ?? ''))?.[1].toLowerCase()
}

/** The extensions of images, which also serve as the subtypes of their content types. */
export const imageFormats = 'jpe?g|jpe|jfif|a?png|gif|webp|avif|svg|bmp|tiff?|hei[cf]|jxl|jp2|ico'
export const imageExtension = new RegExp(`^(?:${imageFormats})$`)

/** Such as `/wiki/File:Cat.jpg`, which describes a picture. */
export const wikiPage = /\/(?:wiki|index\.php)\/[^/:?]+:/

export const isImageLink = (link: string): boolean =>
  imageExtension.test(extensionOf(link) ?? '') && !wikiPage.test(link)
