import { headerOf } from '#main/download/message.ts'
import { extensionOf, imageExtension, imageFormats } from '#main/download/naming/file-name.ts'
import { type FileType, isText, sniff, sniffBytes, svg } from '#main/download/naming/sniff.ts'
import type { Response, Task } from '#main/download/pool/task.ts'
import { ProblemError } from '#shared/problem.ts'

const synonyms = new Map(
  Object.entries({ jpeg: 'jpg', jpe: 'jpg', jfif: 'jpg', tiff: 'tif', heif: 'heic', htm: 'html' }),
)
const canonical = (type: string): string => synonyms.get(type) ?? type

const pageExtension = /^(html?|json|xml)$/
/** Formats with no signature known here, which no system runs on a click: they may keep their link's extension. */
const inertExtension = /^(txt|csv|tsv|md|dat|raw|tar|bz2|xz|mp3|wav|ogg|flac|avi|p[bgpn]m|tga|fits|dcm|eps)$/
const imageType = new RegExp(`^image/(?:x-)?(?:${imageFormats})`, 'i')
/** Anything shorter, in no known format, is at most the start of a signature. */
const smallestImageBytes = 16

/** Whether a body with no markup stands in for the file all the same. */
function isMessage(start: Buffer, claimed: string, contentType: string, claimsImage: boolean): boolean {
  if (start.length === 0) return claimed !== 'bin'
  if (claimsImage) return start.length < smallestImageBytes || isText(start)
  return isText(start) && /^text\/html/i.test(contentType) && !pageExtension.test(claimed)
}

/** The extension for bytes of no known format, unless they are what a server sends in place of a missing file. */
function extensionOfUnknown(start: Buffer, type: FileType, task: Task, response: Response): string {
  // A link found on a page stands for a picture, whatever it ends with.
  const claimed = task.referer ? 'jpg' : (extensionOf(task.url) ?? '')
  if (inertExtension.test(claimed) && type.extension !== 'html') return claimed
  const isPage = type.kind === 'page'
  if (isPage && pageExtension.test(claimed)) return type.extension
  const contentType = headerOf(response, 'content-type') ?? ''
  const claimsImage = imageExtension.test(claimed) || imageType.test(contentType)
  if (isPage || isMessage(start, claimed, contentType, claimsImage)) throw new ProblemError('not-an-image')
  if (claimsImage && start.subarray(0, sniffBytes).every((byte) => byte === 0)) throw new ProblemError('file-blank')
  return 'bin'
}

/** A licence may hide a drawing's root from the sniffer. The check of its end then tells whether there is one. */
function isSvgBehindComment(start: Buffer, { url }: Task): boolean {
  const head = start.subarray(0, sniffBytes)
  const isInComment = head.length === sniffBytes && head.lastIndexOf('<!--') > head.lastIndexOf('-->')
  return isInComment && extensionOf(url) === 'svg' && !/<html/i.test(head.toString())
}

/** Types a file by its first bytes. Refuses an error page, and what the type filter leaves out. */
export function acceptedType(start: Buffer, task: Task, response: Response, types: string[]): FileType {
  const sniffed = sniff(start)
  const type = sniffed.kind === 'page' && isSvgBehindComment(start, task) ? svg : sniffed
  const isKnown = type.kind !== 'page' && type.kind !== 'unknown'
  const extension = isKnown ? type.extension : extensionOfUnknown(start, type, task, response)
  if (types.length > 0 && !types.some((wanted) => canonical(wanted.replace(/^(\*?\.|image\/)/, '')) === extension))
    throw new ProblemError('filtered-type', { type: extension })
  return isKnown ? type : { ...type, extension }
}
