import { createReadStream, realpath } from 'node:fs'
import { stat } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { ReadableStream } from 'node:stream/web'
import { promisify } from 'node:util'
import type { SharedFolders } from './shared-folders.ts'

const pictureTypes = new Map(
  Object.entries({
    '.apng': 'image/apng',
    '.avif': 'image/avif',
    '.bmp': 'image/bmp',
    '.gif': 'image/gif',
    '.ico': 'image/x-icon',
    '.jpg': 'image/jpeg',
    '.jpeg': 'image/jpeg',
    '.png': 'image/png',
    '.svg': 'image/svg+xml',
    '.webp': 'image/webp',
  }),
)
const appTypes = new Map([
  ...pictureTypes,
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.mjs', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff2', 'font/woff2'],
])

const appPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // Cytoscape and CodeMirror write inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')
// A fetched SVG opened in a tab of its own gets no script and no origin.
const fetchedPolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'"

// The one in fs/promises asks the system, which fails on some virtual drives of Windows.
const followLinks = promisify(realpath)

/** It opens the file at the first read, so a response that is never read holds nothing. */
async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  yield* createReadStream(path)
}

async function fileResponse(
  folder: string,
  encodedPath: string,
  types: Map<string, string>,
  policy: string,
): Promise<Response> {
  const root = await followLinks(folder)
  const path = await followLinks(join(root, decodeURIComponent(encodedPath)))
  const type = types.get(extname(path).toLowerCase())
  if (!type || !path.startsWith(join(root, sep)) || !(await stat(path)).isFile()) return notFound()
  const headers = {
    'content-type': type,
    'content-security-policy': policy,
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    'cache-control': type.startsWith('text/html') ? 'no-store' : 'private, max-age=3600',
  }
  // Not `Readable.toWeb`, which can throw where nothing catches it when the page gives up on a picture.
  return new Response(ReadableStream.from(chunksOf(path)) as ConstructorParameters<typeof Response>[0], { headers })
}

const notFound = (): Response => new Response('Not found', { status: 404 })

/** Answers the page's requests, for `app://` and for `ringside serve` alike. */
export async function respond(
  pathname: string,
  rendererFolder: string,
  sharedFolders: SharedFolders,
): Promise<Response> {
  const [, key, mediaPath] = /^\/media\/([^/]+)\/(.+)$/.exec(pathname) ?? []
  const sharedFolder = sharedFolders.find(key)
  const response = sharedFolder
    ? fileResponse(sharedFolder, mediaPath, pictureTypes, fetchedPolicy)
    : fileResponse(rendererFolder, pathname === '/' ? 'index.html' : pathname, appTypes, appPolicy)
  return response.catch(notFound)
}
