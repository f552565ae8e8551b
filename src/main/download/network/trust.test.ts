import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import tls from 'node:tls'
import { expect, it, onTestFinished, vi } from 'vitest'
import { makeCertificates } from '#test-support/certificates.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { fetchAll } from '../test-support/fetch-all.ts'
import { serve } from '../test-support/servers.ts'

it('an expired copy of an intermediate in the system’s store does not fail a valid site', async () => {
  const folder = scratchFolder()
  const files = makeCertificates(folder)
  const read = (path: string) => readFileSync(path, 'utf8')
  const openssl = (command: string, input = '') =>
    execFileSync('openssl', command.split(' '), { cwd: folder, input, encoding: 'utf8', stdio: 'pipe' })
  const request = openssl('x509 -x509toreq -in intermediate.pem -key intermediate.key -copy_extensions copy')
  const expired = openssl('x509 -req -CA root.pem -CAkey root.key -days 0 -copy_extensions copy', request)
  await vi.waitUntil(() => Date.now() > new X509Certificate(expired).validToDate.getTime() + 1000, 5000)
  const store = vi.spyOn(tls, 'getCACertificates').mockReturnValue([expired, read(files.root)])
  onTestFinished(() => store.mockRestore())
  const { urls } = await serve(undefined, { tls: { key: read(files.key), cert: read(files.certificate) } })
  expect(await fetchAll(urls(1))).toMatchObject([{ status: 'saved', cause: undefined }])
})
