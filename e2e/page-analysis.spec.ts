import { expect, test } from '@playwright/test'
import { analyse } from '../src/main/crawler/analysis/analyse.ts'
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

const pages: Record<string, [contentType: string, body: Buffer]> = {
  'in UTF-8 by its header': ['text/html; charset=UTF-8', Buffer.from(links)],
  'in Latin-1 by its meta': ['text/html', Buffer.from(`<meta charset="iso-8859-1">${links}`, 'latin1')],
  'whose header overrules its meta': [
    'text/html; charset=koi8-r',
    Buffer.from(`<meta charset=utf-8>${links}`, 'latin1'),
  ],
  'in UTF-16 by its mark': ['text/html', Buffer.from(`\ufeff${links}`, 'utf16le')],
  'in Shift JIS': ['text/html; charset=shift_jis', Buffer.from('<img src="\x94\x4c.jpg?q=\x94\x4c">', 'latin1')],
  'with two bases': [
    'text/html;charset=utf-8',
    Buffer.from(`<base target=x><base href="../b/"><base href="/c/">${links}`),
  ],
}

// A dense screen makes the browser take the largest candidate too.
test.use({ deviceScaleFactor: 3 })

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
