// Saves the images of a site with Crawlee: node crawlee.ts CRAWLEE_FOLDER URL OUT
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join, resolve } from 'node:path'

interface Context {
  request: { url: string }
  body: Buffer | string
  $(selector: string): { toArray(): { attribs: Record<string, string> }[] }
  addRequests(urls: string[]): Promise<void>
}

const [installation, start, out] = process.argv.slice(2)
const { CheerioCrawler, Configuration, log } = createRequire(resolve(installation, 'package.json'))('@crawlee/cheerio')

async function requestHandler({ request: { url }, body, $, addRequests }: Context): Promise<void> {
  if (url.endsWith('.jpg')) return writeFileSync(join(out, basename(url)), body)
  const elements = $('a[href], img[src]').toArray()
  await addRequests(elements.map(({ attribs }) => new URL(attribs.href ?? attribs.src, url).href))
}

log.setLevel(log.LEVELS.ERROR)
const options = { minConcurrency: 64, maxConcurrency: 64, useSessionPool: false, additionalMimeTypes: ['image/jpeg'] }
await new CheerioCrawler({ ...options, requestHandler }, new Configuration({ persistStorage: false })).run([start])
