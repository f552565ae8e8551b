import { expect, test } from '@playwright/test'
import { analyse } from '#main/crawler/analysis/analyse.ts'
import { desktop } from '#main/crawler/analysis/media-query.ts'
import { startServer } from './support/loopback.ts'

const links = `
  <img src=" spaced name.jpg "><IMG SRC=UPPER.jpg src="second.jpg"><img src='..\\up\\back.jpg'><img src="/a/./b/../c.jpg#x">
  <img src="line\nbreak.jpg"><img src="x%20y%zz.jpg"><img src="?only=query"><img alt="a>b" src="after.jpg"/>
  <img src="e.jpg?a=1&amp;b=2&copy=3&lt;"><img src="&eacute;&#233;&#x20AC;.jpg?q=&eacute;&#29483;"><img src="été.jpg?q=été">
  <!-- <img src="comment.jpg"> --><!--><img src="after-short-comment.jpg">
  <script>const tag = '<img src="script.jpg">'</script><style>/* <img src="style.jpg"> */</style>
  <svg><title/><style/></svg><img src="after-drawing.jpg"><title><img src="title.jpg"></title>
  <textarea><img src="textarea.jpg"></textarea><template><img src="template.jpg"></template>
  <img src="small.jpg" srcset="small.jpg 10w,\n     w_9,h_9/large.jpg 900w , medium.jpg 50w">
  <picture><source srcset="p1.webp, \n p2.webp 2x"><img src="p.jpg"></picture>`

const queries = `(prefers-color-scheme: dark)|(prefers-color-scheme:light)|print|not print|screen|only screen|all|tv|
  (orientation: portrait)|(ORIENTATION: Landscape)|(max-width: 600px)|(max-width: 4000px)|(min-width: 64em)|
  (min-width: 9000px)|(min-width: 600px) and (max-width: 1023.98px)|screen and (min-width:1200px)|print, (min-width: 0)|
  print and (min-width: 1px)|not all and (max-width: 600px)|not screen and (color)|(width < 600px)|(width >= 600px)|
  (600px <= width <= 900px)|(900px < width)|(min-height: 700px)|(max-aspect-ratio: 1/1)|(min-aspect-ratio: 4 / 3)|
  (min-resolution: 2dppx)|(max-resolution: 96dpi)|(-webkit-min-device-pixel-ratio: 1.5)|(max-device-width: 480px)|
  (hover: none)|(hover) and (pointer: fine)|(prefers-reduced-motion)|(prefers-reduced-motion: reduce)|(monochrome)|
  (prefers-reduced-motion: no-preference)|(forced-colors: active)|(prefers-contrast: more)|(dynamic-range: high)|
  not (max-width: 600px)|((max-width: 5px) or (min-width: 9px)) and (color)|(unheard-of: 1)|not (unheard-of: 1)|
  (unheard-of) or (color)|(min-width: calc(48em + 1px))|(min-width: 600px|min-width: 600px|--small|screen and|`
const types = 'image/webp|image/avif|IMAGE/PNG; a=b|image/svg+xml|image/heic|image/jp2|image/vnd.ms-photo|video/mp4|'
const pictures = [
  ...queries.split('|').map((query) => `media="${query}" srcset`),
  ...types.split('|').map((type) => `type="${type}" srcset`),
  'src',
]
  .map(
    (attributes, index) => `<picture><source ${attributes}="first-${index}.jpg">
      <source media="print" srcset="print.jpg 4000w"><img srcset="s.jpg 10w, last-${index}.jpg 900w"></picture>`,
  )
  .join('')

const pages: Record<string, [contentType: string, body: Buffer]> = {
  'in UTF-8 by its header': ['text/html; charset=UTF-8', Buffer.from(links)],
  'in Latin-1 by its meta': ['text/html', Buffer.from(`<meta charset="iso-8859-1">${links}`, 'latin1')],
  'whose header overrules its meta': [
    'text/html; charset=koi8-r',
    Buffer.from(`<meta charset=utf-8>${links}`, 'latin1'),
  ],
  'in UTF-16 by its mark': ['text/html', Buffer.from(`\ufeff${links}`, 'utf16le')],
  'in Shift JIS': ['text/html; charset=shift_jis', Buffer.from('<img src="\x94\x4c.jpg?q=\x94\x4c">', 'latin1')],
  'of pictures with sources': ['text/html', Buffer.from(pictures)],
  'with two bases': [
    'text/html;charset=utf-8',
    Buffer.from(`<base target=x><base href="../b/"><base href="/c/">${links}`),
  ],
}

// A dense screen makes the browser take the largest candidate too.
test.use({
  viewport: { width: desktop.width, height: desktop.height },
  deviceScaleFactor: desktop.resolution,
  colorScheme: 'light',
  reducedMotion: 'no-preference',
})

test('finds the images that Chromium loads', async ({ page }) => {
  const server = await startServer((request, response) => {
    const [type, body] = Object.values(pages)[Number(/^\/dir\/sub\/(\d)$/.exec(request.url!)?.[1])] ?? [
      'image/svg+xml',
      '<svg/>',
    ]
    response.writeHead(200, { 'content-type': type }).end(body)
  })
  try {
    for (const [index, [name, [contentType, body]]] of Object.entries(pages).entries()) {
      const url = `${server.origin}/dir/sub/${index}`
      await page.goto(url)
      const loaded = await page.evaluate(() => [...document.images].map((image) => image.currentSrc.split('#')[0]))
      expect(loaded.length).toBeGreaterThan(0)
      expect.soft(analyse(body, { url, contentType, userAgent: 'Ringside' }).files, `A page ${name}`).toEqual(loaded)
    }
  } finally {
    await server.stop()
  }
})
