import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'

export const goldenFolder = join(import.meta.dirname, 'golden')

/** Copies the first release's data folder, and gives the folder of its half-done crawl. */
export function copyGoldenData(dataFolder: string): string {
  cpSync(join(goldenFolder, 'data'), dataFolder, { recursive: true })
  return join(dataFolder, 'crawls', readdirSync(join(dataFolder, 'crawls'))[0])
}

/** A proxy that answers for the host of that crawl. */
export async function serveGoldenLinks(crawlFolder: string) {
  const pictures = join(crawlFolder, 'pictures.test')
  const picture = readFileSync(join(pictures, readdirSync(pictures)[0]))
  const asked: string[] = []
  const server = createServer(({ url }, response) => {
    if (url!.endsWith('/robots.txt')) return void response.writeHead(404).end()
    asked.push(url!.split('/').at(-1)!)
    response.end(picture)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    asked,
    env: { http_proxy: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, no_proxy: '', NO_PROXY: '' },
    stop: () => server.close().closeAllConnections(),
  }
}
