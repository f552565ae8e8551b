import { pngParts } from '../pictures/png.ts'
import { parsePicturePath } from '../pictures/scenes.ts'
import { pdfCollection, zipCollection } from './collections.ts'
import { galleryPage, sitemap } from './gallery.ts'

export interface Content {
  status?: number
  type: string
  parts: Buffer[]
  /** Spreads the body over this long, whatever the host's bandwidth. */
  seconds?: number
}

const file = (type: string, body: string | Uint8Array): Content => ({ type, parts: [Buffer.from(body)] })
export const plainText = (text: string, status = 200): Content => ({ ...file('text/plain', text), status })

/** Every host serves pictures and robots.txt; the first also has the gallery. */
export function contentAt(target: string, hosts: string[], index: number): Content {
  const [path, query] = target.split('?')
  const image = parsePicturePath(path)
  if (image) {
    const seconds = query ? Number(new URLSearchParams(query).get('seconds')) : 0
    return {
      type: 'image/png',
      parts: pngParts(image.picture, image.bytes),
      seconds: seconds > 0 ? seconds : undefined,
    }
  }
  if (path === '/robots.txt')
    return plainText(`User-agent: *\nDisallow: /private/\n${index ? '' : `Sitemap: http://${hosts[0]}/sitemap.xml\n`}`)
  return (index === 0 && siteContent(path, hosts)) || plainText('Not found\n', 404)
}

function siteContent(path: string, hosts: string[]): Content | undefined {
  if (path === '/sitemap.xml') return file('application/xml', sitemap(hosts))
  if (path === '/collections/postcards.zip') return file('application/zip', zipCollection())
  if (path === '/collections/catalogue.pdf') return file('application/pdf', pdfCollection())
  const page = galleryPage(path, hosts)
  return page === undefined ? undefined : file('text/html; charset=utf-8', page)
}
