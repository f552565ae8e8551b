import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Random } from '#shared/random.ts'
import { makeCertificates } from '#test-support/certificates.ts'
import { startNginx } from '#test-support/nginx.ts'
import { jpeg } from '#test-support/pictures.ts'

/** What a tool is asked to fetch. */
export interface Workload {
  /** A file of links, one a line. For a site, its start page alone. */
  list: string
  urls: string[]
  files: number
  bytes: number
  /** Scratch space, in memory where the system has such a file system. */
  folder: string
  /** The authority to trust, over TLS. */
  caFile?: string
}

type Use<Result> = (workload: Workload) => Promise<Result>

export async function withFolder<Result>(use: (folder: string) => Promise<Result>, parent?: string): Promise<Result> {
  const folder = mkdtempSync(join(parent ?? (existsSync('/dev/shm') ? '/dev/shm' : tmpdir()), 'ringside-bench-'))
  try {
    return await use(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export function writeList(folder: string, urls: string[]): string {
  const list = join(folder, 'list.txt')
  writeFileSync(list, urls.join('\n') + '\n')
  return list
}

interface Served {
  /** `/<k>/<anything>.jpg` is a picture of the k-th size. */
  sizes: number[]
  hosts: number
  tls?: boolean
  /** Adds to the served folder, and says what to fetch. */
  plan(origins: string[], root: string): Pick<Workload, 'urls' | 'files' | 'bytes'>
}

export function withNginx<Result>({ sizes, hosts, tls, plan }: Served, use: Use<Result>): Promise<Result> {
  return withFolder(async (folder) => {
    const root = join(folder, 'www')
    mkdirSync(root)
    sizes.forEach((size, index) => writeFileSync(join(root, `${index}.jpg`), jpeg(size)))
    const certificates = tls ? makeCertificates(folder) : undefined
    const server = 'location ~ ^/(\\d+)/.*\\.jpg$ { try_files /$1.jpg =404; }'
    const nginx = await startNginx({ root, hosts, server, tls: certificates })
    try {
      const planned = plan(nginx.origins, root)
      return await use({ ...planned, list: writeList(folder, planned.urls), folder, caFile: certificates?.root })
    } finally {
      await nginx.stop()
    }
  })
}

function withFiles<Result>(sizes: number[], files: number, tls: boolean, use: Use<Result>): Promise<Result> {
  const kinds = Array.from({ length: files }, (_, index) => index % sizes.length)
  const bytes = kinds.reduce((sum, kind) => sum + sizes[kind], 0)
  const urlsAt = (origins: string[]): string[] =>
    kinds.map((kind, index) => `${origins[index % origins.length]}/${kind}/picture-${index}.jpg`)
  return withNginx({ sizes, hosts: 32, tls, plan: (origins) => ({ urls: urlsAt(origins), files, bytes }) }, use)
}

/** SMALL: 20,000 files of 20 KB on 32 hosts. */
export function withSmall<Result>(use: Use<Result>, { tls = false } = {}): Promise<Result> {
  return withFiles(new Array<number>(100).fill(20_000), 20_000, tls, use)
}

/** LARGE: 400 files of 1 to 40 MB, evenly spread in logarithm, on 32 hosts. */
export function withLarge<Result>(use: Use<Result>): Promise<Result> {
  const sizes = Array.from({ length: 25 }, (_, index) => Math.round(1e6 * 40 ** (index / 24)))
  return withFiles(new Random(1).shuffle(sizes), 400, false, use)
}

/** SITE: 1,000 pages of about 12 KB on one host, three links deep, each with ten images of 20 KB. */
export function withSite<Result>(use: Use<Result>): Promise<Result> {
  const pages = 1000
  const paragraph =
    '<p class="text">Light falls on <em>the river</em> and on <span>the old bridge</span> at dusk.</p>\n'
  const plan: Served['plan'] = ([origin], root) => {
    for (let page = 0; page < pages; page++) {
      const ten = Array.from({ length: 10 }, (_, index) => page * 10 + index)
      const links = [0, ...ten.map((number) => number + 1).filter((child) => child < pages)]
      const body = [
        ...links.map((other) => `<li><a href="/page-${other}.html">Page ${other}</a></li>\n`),
        ...ten.map((number) => `<img src="/0/picture-${number}.jpg" alt="Picture">\n${paragraph.repeat(12)}`),
      ]
      writeFileSync(join(root, `page-${page}.html`), `<!doctype html><title>Page ${page}</title>\n${body.join('')}`)
    }
    return { urls: [`${origin}/page-0.html`], files: pages * 10, bytes: pages * 10 * 20_000 }
  }
  return withNginx({ sizes: [20_000], hosts: 1, plan }, use)
}
