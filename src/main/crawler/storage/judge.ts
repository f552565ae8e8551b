import { ProblemError } from '../../../shared/problem.ts'
import { headerOf } from '../download/message.ts'
import { extensionOf } from '../naming/file-name.ts'
import { type FileType, sniff, sniffBytes } from '../naming/sniff.ts'
import type { Response, Task } from '../pool/task.ts'

export interface Verdict {
  extension: string
  isImage: boolean
}

const synonyms = new Map(
  Object.entries({ jpeg: 'jpg', jpe: 'jpg', jfif: 'jpg', tiff: 'tif', heif: 'heic', htm: 'html' }),
)
const canonical = (type: string): string => synonyms.get(type) ?? type

const pageExtension = /^(html?|json|xml)$/
/** Formats with no signature known here, which no system runs on a click: they may keep their link's extension. */
const inertExtension = /^(txt|csv|tsv|md|dat|raw|tar|bz2|xz|mp3|wav|ogg|flac|avi|p[bgpn]m|tga|fits|dcm|eps)$/
const imageExtension = /^(jpe?g|png|gif|webp|avif|svg|bmp|tiff?|heic|ico)$/

const isText = (start: Buffer): boolean => !start.subarray(0, 256).some((byte) => byte < 9 || (byte > 13 && byte < 27))

/** Whether a body with no markup stands in for the file all the same. */
function isMessage(start: Buffer, claimed: string, contentType: string): boolean {
  if (start.length === 0) return claimed !== 'bin'
  if (!isText(start)) return false
  if (/^text\/html/i.test(contentType)) return !pageExtension.test(claimed)
  if (!imageExtension.test(claimed)) return false
  // Scripts often announce an image before they find that there is none, and then say so in a few words.
  return /^text\/|json/i.test(contentType) || (start.length < sniffBytes && /[a-z]{2} [a-z]{2}/i.test(start.toString()))
}

/** The extension for bytes of no known format, unless they are what a server sends in place of a missing file. */
function judgeUnknown(start: Buffer, type: FileType, task: Task, response: Response): string {
  // A link found on a page stands for a picture, whatever it ends with.
  const claimed = task.referer ? 'jpg' : (extensionOf(task.url) ?? '')
  if (inertExtension.test(claimed) && type.extension !== 'html') return claimed
  const isPage = type.kind === 'page'
  if (isPage && pageExtension.test(claimed)) return type.extension
  if (isPage || isMessage(start, claimed, headerOf(response, 'content-type') ?? ''))
    throw new ProblemError('not-an-image')
  return 'bin'
}

/** Types a file by its first bytes. Refuses an error page, and what the type filter leaves out. */
export function judge(start: Buffer, task: Task, response: Response, types: string[]): Verdict {
  const type = sniff(start)
  const isKnown = type.kind !== 'page' && type.kind !== 'unknown'
  const extension = isKnown ? type.extension : judgeUnknown(start, type, task, response)
  if (types.length > 0 && !types.some((wanted) => canonical(wanted.replace(/^(\*?\.|image\/)/, '')) === extension))
    throw new ProblemError('filtered-type', { type: extension })
  return { extension, isImage: type.kind === 'image' }
}
