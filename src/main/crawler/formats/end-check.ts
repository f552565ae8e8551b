import { ProblemError } from '#shared/problem.ts'
import { bmp, gif, ico, png, webp } from './bitmaps.ts'
import { boxes } from './boxes.ts'
import { Cursor, reach, type Walk } from './cursor.ts'
import { pdf, sevenZip, svg, zip } from './documents.ts'
import { jpeg } from './jpeg.ts'
import { tiff } from './tiff.ts'

const heif = (file: Cursor): Walk => boxes(file, ['meta', 'mdat'])
const film = (file: Cursor): Walk => boxes(file, ['moov'])
/** For a format whose end only a decoder can find. */
const atLeast = (bytes: number) => (file: Cursor) => reach(file, bytes)

function* jpegXl(file: Cursor): Walk {
  while (!file.has(12)) yield
  return file.byte() === 0xff || (yield* boxes(file, ['jxlc']))
}

/** By the extension that a file's first bytes give it. */
const walks = new Map<string, (file: Cursor) => Walk>(
  Object.entries({
    jpg: jpeg,
    png,
    gif,
    webp,
    avif: heif,
    heic: heif,
    jxl: jpegXl,
    jp2: (file: Cursor) => boxes(file, ['jp2c']),
    tif: tiff,
    cr2: tiff,
    bmp,
    ico,
    svg,
    psd: atLeast(40),
    exr: atLeast(40),
    pdf,
    zip,
    '7z': sevenZip,
    gz: atLeast(20),
    mp4: film,
    mov: film,
  }),
)

/** Tells, as a file arrives, whether it goes as far as its format says. What follows that end is not looked at. */
export class EndCheck {
  private readonly extension: string
  private readonly file = new Cursor()
  private walk: Walk | undefined
  private mayEnd = false

  constructor(extension: string) {
    this.extension = extension
    this.walk = walks.get(extension)?.(this.file)
  }

  write(chunk: Buffer): void {
    if (!this.walk) return
    this.file.append(chunk)
    const { done, value } = this.walk.next()
    if (done && !value) throw new ProblemError('file-damaged', { format: this.extension.toUpperCase() })
    this.mayEnd = value === true
    if (done) this.walk = undefined
    else this.file.release()
  }

  end(): void {
    if (this.walk && !this.mayEnd) throw new ProblemError('file-cut-short', { format: this.extension.toUpperCase() })
  }
}
