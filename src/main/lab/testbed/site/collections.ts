import { zipSync } from 'fflate'
import { drawPalette } from '../pictures/palette.ts'
import { deflatedPixels, pngParts } from '../pictures/png.ts'
import { height, width } from '../pictures/scenes.ts'

const pictures = [1, 2, 3, 4, 5, 6].map((number) => 2_000_000 + number)

export function zipCollection(): Uint8Array {
  const files = pictures.map((picture) => [`postcard-${picture}.png`, Buffer.concat(pngParts(picture, 40_000))])
  return zipSync(Object.fromEntries(files), { level: 0, mtime: '2020-01-01T12:00' })
}

/** One picture a page. PDF takes a PNG's pixel data as it is. */
export function pdfCollection(): Buffer {
  const stream = (entries: string, data: string): string =>
    `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`
  const pageNumber = (index: number): number => 4 + 2 * index
  const kids = pictures.map((_, index) => `${pageNumber(index)} 0 R`).join(' ')
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pictures.length} /MediaBox [0 0 ${width} ${height}] >>`,
    stream('', `${width} 0 0 ${height} 0 0 cm /Picture Do`),
    ...pictures.flatMap((picture, index) => [
      `<< /Type /Page /Parent 2 0 R /Contents 3 0 R /Resources << /XObject << /Picture ${pageNumber(index) + 1} 0 R >> >> >>`,
      stream(
        `/Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8
/ColorSpace [/Indexed /DeviceRGB 255 <${Buffer.from(drawPalette(picture)).toString('hex')}>]
/Filter /FlateDecode /DecodeParms << /Predictor 15 /Columns ${width} >>`,
        deflatedPixels(picture).toString('latin1'),
      ),
    ]),
  ]
  let body = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  objects.forEach((object, index) => {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`
    body += `${index + 1} 0 obj\n${object}\nendobj\n`
  })
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`
  return Buffer.from(body + table + trailer, 'latin1')
}
