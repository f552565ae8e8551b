import { Random } from '#shared/random.ts'
import { picturePath } from '../pictures/scenes.ts'

const albums = 12
const pagesPerAlbum = 2
const picturesPerPage = 18
// Past the pictures of any list, so that the gallery has its own.
const firstPicture = 1_000_000

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index)
const pagePath = (album: number, page = 0): string => `/albums/${album + 1}/${page ? `page-${page + 1}.html` : ''}`
const pages = range(albums).flatMap((album) => range(pagesPerAlbum).map((page) => ({ album, page })))

function pictureUrl(number: number, hosts: string[], bytes?: number): string {
  const size = bytes ?? Math.round(30_000 * 12 ** new Random(number).next())
  return `http://${hosts[number % hosts.length]}${picturePath(firstPicture + number, size)}`
}

/** The ways in which real pages point at an image. In each, the small version is the one not to take. */
const markups: ((full: string, small: string) => string)[] = [
  (full) => `<img src="${full}" alt="">`,
  (full, small) => `<img src="${small}" srcset="${small} 300w, ${full} 600w" alt="">`,
  (full, small) => `<picture><source srcset="${small} 1x, ${full} 2x"><img src="${small}" alt=""></picture>`,
  (full) => `<img src="data:," data-src="${full}" alt="">`,
  (full) => `<img loading="lazy" src="${full.slice('http:'.length)}" alt="">`,
  (full) => `<a href="${full}">Full size</a>`,
]

function html(title: string, cover: string, body: string[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>${title}</title>
<meta property="og:image" content="${cover}">
<style>
body { font: 16px system-ui; margin: 2rem; color-scheme: light dark }
main { display: grid; grid-template-columns: repeat(auto-fill, 240px); gap: 1rem; place-items: center }
img { display: block; width: 240px; height: 160px; border-radius: 8px }
</style>
<h1>${title}</h1>
<nav><a href="/">Home</a> · <a href="/collections/postcards.zip">Postcards (ZIP)</a> ·
<a href="/collections/catalogue.pdf">Catalogue (PDF)</a> · <a href="/private/">Private (closed to robots)</a></nav>
<main>
${body.join('\n')}
</main>
<script>for (const image of document.querySelectorAll('[data-src]')) image.src = image.dataset.src</script>
</html>
`
}

const firstOf = (album: number, page = 0): number => (album * pagesPerAlbum + page) * picturesPerPage
const pastAlbums = firstOf(albums)

export function galleryPage(path: string, hosts: string[]): string | undefined {
  if (path === '/') {
    const covers = range(albums).map(
      (album) => `<a href="${pagePath(album)}"><img src="${pictureUrl(firstOf(album), hosts)}" alt="">${album + 1}</a>`,
    )
    return html('The testbed gallery', pictureUrl(pastAlbums, hosts), covers)
  }
  if (path === '/private/') {
    const hidden = `/private${picturePath(firstPicture + pastAlbums + 1, 50_000)}`
    return html('Private', hidden, [`<img src="${hidden}" alt="">`])
  }
  const found = pages.find(({ album, page }) => pagePath(album, page) === path)
  if (!found) return undefined
  const { album, page } = found
  const pictures = range(picturesPerPage).map((place) => {
    const number = firstOf(album, page) + place
    return markups[place % markups.length](pictureUrl(number, hosts), pictureUrl(number, hosts, 20_000))
  })
  const next = `<a href="${pagePath(album, (page + 1) % pagesPerAlbum)}">More</a>`
  return html(`Album ${album + 1}, page ${page + 1}`, pictureUrl(firstOf(album), hosts), [...pictures, next])
}

export function sitemap(hosts: string[]): string {
  const paths = ['/', ...pages.map(({ album, page }) => pagePath(album, page))]
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${paths.map((path) => `<url><loc>http://${hosts[0]}${path}</loc></url>`).join('\n')}
</urlset>
`
}
