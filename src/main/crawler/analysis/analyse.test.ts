import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { analyse, maxPageBytes, type Page } from './analyse.ts'

const folder = 'http://h.test/dir/'
function find(body: string | Uint8Array, page: Partial<Page> = {}) {
  const defaults = { url: `${folder}page`, contentType: 'text/html; charset=utf-8', userAgent: 'Ringside/1.0' }
  const { isSitemap, ...found } = analyse(Buffer.from(body), { ...defaults, ...page })
  const short = (links: string[]) => links.map((link) => link.replace(folder, '')).join(' ')
  const { files, pages, sitemaps, forbiddenFiles } = found
  return {
    files: short(files),
    pages: short(pages),
    sitemaps: short(sitemaps),
    forbiddenFiles: short(forbiddenFiles),
    isSitemap,
  }
}

it('says that it left out a picture whose link is too long, and takes the others', () => {
  const long = 'x'.repeat(9000)
  const read = (html: string) => analyse(Buffer.from(html), { url: folder, userAgent: 'Ringside' })
  expect(read(`<img src="a.jpg"><img src="b?${long}"><a href="c.png?${long}">`)).toMatchObject({
    files: [`${folder}a.jpg`],
    problem: { code: 'page-links-too-long', values: { limit: 8192 } },
  })
  expect(read(`<a href="c.png?${long}">`).problem?.code).toBe('page-links-too-long')
  expect(read(`<img src="data:image/png;base64,${long}"><a href="share?${long}">`).problem).toBeUndefined()
})

it.each([
  ['<img src="dot.gif" data-src="big.jpg">', 'big.jpg'],
  ['<img src="data:image/gif;base64,R0" data-lazy-srcset="s.jpg 1x, l.jpg 2x">', 'l.jpg'],
  ['<img src="dot.gif" srcset="dot.gif 1w" data-original="big.jpg">', 'big.jpg'],
  ['<img src="a.jpg" data-src="">', 'a.jpg'],
  ['<img src="a.jpg" data-lazy="true"><img src="b.jpg" data-original="0">', 'a.jpg b.jpg'],
  ['<img src="a.jpg" data-src="{{ photo.url }}"><img src="${url}">', 'a.jpg'],
  ['<img src="m.jpg" srcset="s.jpg 320w,\n   l.jpg 1600w,m.jpg 800w">', 'l.jpg'],
  ['<img srcset="s.jpg,\n    w_2,h_2/l.jpg 1.5x">', 'w_2,h_2/l.jpg'],
  ['<img src="a.jpg" srcset="half.jpg 0.5x, broken.jpg 9y">', 'a.jpg'],
  [
    '<picture><source srcset="s.webp 400w, l.webp 900w"><source srcset="l.jpg 900w"><img src="s.jpg"></picture>',
    'l.webp',
  ],
  ['<picture><source media="(max-width: 600px)" srcset="s.jpg 600w"><img src="l.jpg"></picture>', 'l.jpg'],
  ['<picture><source media="(prefers-color-scheme: dark)" srcset="d.jpg 900w"><img src="a.jpg"></picture>', 'a.jpg'],
  [
    '<picture><source media="print" data-srcset="p.jpg"><source data-srcset="l.jpg"><img src="a.jpg"></picture>',
    'l.jpg',
  ],
  ['<picture><source type="image/heic" srcset="a.heic"><img src="a.jpg"></picture>', 'a.jpg'],
  ['<a href="/wiki/File:Cat.jpg"><img src="cat.jpg"></a>', 'cat.jpg'],
  ['<video poster="p.jpg"><source src="v.mp4"></video><img src="a.jpg">', 'p.jpg a.jpg'],
  ['<meta property="og:image" content="o.jpg"><meta property="og:image:width" content="9">', 'o.jpg'],
  ['<a href="full.PNG?v=1#x"><img src="thumb.jpg"></a>', 'thumb.jpg full.PNG?v=1'],
  ['<noscript><img src="a.jpg"></noscript><img src="a.jpg#again">', 'a.jpg'],
  ['<img src=""><img src="#"><img src="javascript:x"><img src="file:///a.jpg"><img src="http://[">', ''],
])('in %j finds %j', (html, files) => {
  expect(find(html).files).toBe(files)
})

it('tells pages from files, and takes ZIP and PDF on request', () => {
  const html = ['next', 'a.zip', 'b.pdf', 'c.mp4', 'mailto:a@h.test', '#top', '//b.test/']
    .map((href) => `<a href="${href}">`)
    .join('')
  expect(find(html)).toMatchObject({ files: '', pages: 'next http://b.test/' })
  expect(find(html, { documents: true }).files).toBe('a.zip b.pdf')
  expect(find('<meta http-equiv="Refresh" content="0; URL=moved"><iframe src="inner">').pages).toBe('moved inner')
})

it('does as the page asks of crawlers', () => {
  const body = '<img src="a.jpg"><a href="next"></a><a rel="ugc NoFollow" href="spam">'
  expect(find(body)).toMatchObject({ files: 'a.jpg', pages: 'next' })
  expect(find(`<meta name="ROBOTS" content="nofollow">${body}`)).toMatchObject({ files: 'a.jpg', pages: '' })
  expect(find(`<meta name="otherbot" content="none">${body}`).pages).toBe('next')
  const forbidden = { files: '', forbiddenFiles: 'a.jpg', pages: 'next' }
  expect(find(`<meta name="ringside" content="noimageindex">${body}`)).toMatchObject(forbidden)
  expect(find(body, { robotsTag: 'noimageindex' })).toMatchObject(forbidden)
})

describe('sitemaps', () => {
  const sitemap = `<?xml version="1.0"?><urlset xmlns:image="x">
    <url><image:image><image:loc><![CDATA[${folder}été.jpg]]></image:loc></image:image><loc> ${folder}p?a=1&amp;b=2 </loc></url>
    <!-- <url><loc>${folder}old</loc></url> --><url><loc>${folder}b.png</loc><lastmod>2026</lastmod></url></urlset>`
  const listed = { files: '%C3%A9t%C3%A9.jpg b.png', pages: 'p?a=1&b=2', isSitemap: true }

  it('list pages and images, compressed or not', () => {
    expect(find(sitemap, { contentType: undefined })).toMatchObject(listed)
    expect(find(gzipSync(sitemap), { contentType: 'application/gzip' })).toMatchObject(listed)
  })

  it('may be an index, or plain text', () => {
    expect(find(`<sitemapindex><sitemap><loc>${folder}1.xml.gz</loc></sitemap></sitemapindex>`).sitemaps).toBe(
      '1.xml.gz',
    )
    expect(find(`${folder}p\r\n${folder}a.jpg\r\n`, { contentType: 'text/plain' })).toMatchObject({
      files: 'a.jpg',
      pages: 'p',
    })
  })

  it('are found behind a long comment, and say when they stop early', () => {
    expect(find(sitemap.replace('<urlset', `<!--${' '.repeat(5000)}--><urlset`))).toMatchObject(listed)
    const problemOf = (xml: string) => analyse(Buffer.from(xml), { url: folder, userAgent: 'Ringside' }).problem
    expect([sitemap, '<urlset />', sitemap.slice(0, -9)].map(problemOf)).toEqual([
      undefined,
      undefined,
      { code: 'sitemap-cut-short' },
    ])
    expect(() => find(gzipSync(sitemap).subarray(0, 99))).toThrow('sitemap-damaged')
  })

  it('are refused when too large or damaged', () => {
    expect(() => find(gzipSync(Buffer.alloc(maxPageBytes + 1), { level: 1 }))).toThrow('sitemap-too-large')
    expect(() => find(Buffer.from('1f8bffffffffffffffffffff', 'hex'))).toThrow('sitemap-damaged')
  })
})
