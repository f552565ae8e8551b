import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { scratchFolder } from '#test-support/folders.ts'
import { respond } from './respond.ts'
import { SharedFolders } from './shared-folders.ts'

function site() {
  const root = scratchFolder()
  for (const folder of ['app', 'crawl']) mkdirSync(join(root, folder))
  for (const file of ['app/index.html', 'crawl/mon été.svg', 'crawl/page.html', 'crawl/code.js', 'private.png'])
    writeFileSync(join(root, file), file)
  writeFileSync(join(root, 'crawl/large.png'), Buffer.alloc(2_000_000))
  symlinkSync(join(root, 'private.png'), join(root, 'crawl/link.png'))
  const shared = new SharedFolders()
  const media = `/${shared.share(join(root, 'crawl'))}`
  return (path: string) => respond(path.replace('MEDIA/', media), join(root, 'app'), shared)
}

test('the page comes with a policy that allows no inline or evaluated script', async () => {
  const response = await site()('/')
  expect(await response.text()).toBe('app/index.html')
  expect(response.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';")
})

test('a fetched picture is served sandboxed', async () => {
  const { status, headers } = await site()('MEDIA/mon%20%C3%A9t%C3%A9.svg')
  expect(status).toBe(200)
  expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/)
})

test.each([
  '/../private.png',
  '/%2e%2e%2fprivate.png',
  '/%',
  '/%00.js',
  'MEDIA/..%2Fprivate.png',
  'MEDIA/link.png',
  'MEDIA/page.html',
  'MEDIA/code.js',
  '/media/guess/link.png',
])('%s is not found', async (path) => expect((await site()(path)).status).toBe(404))

test.runIf(existsSync('/proc/self/fd'))(
  'a picture that the page gives up on throws nothing and holds no file',
  async () => {
    const ask = site()
    const openFiles = () => readdirSync('/proc/self/fd').length
    const before = openFiles()
    for (let reads = 0; reads < 12; reads++) {
      const reader = (await ask('MEDIA/large.png')).body!.getReader()
      await sleep(2)
      for (let read = 0; read < reads / 2; read++) await reader.read()
      if (reads % 2) void reader.read()
      await reader.cancel()
    }
    await expect.poll(openFiles).toBeLessThanOrEqual(before)
  },
)
