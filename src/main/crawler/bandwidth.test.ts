import { expect, test } from 'vitest'
import { picture, sendPicture, serve } from '#main/download/test-support/servers.ts'
import { scratchFolder } from '#test-support/folders.ts'
import { crawl, listOf } from './test-support/crawl.ts'

test('error pages and the bodies of redirects are no part of a crawl’s bandwidth', async () => {
  const statuses = { '/1.jpg': 404, '/2.jpg': 302 }
  const { urls } = await serve((request, response) => {
    const status = statuses[request.url!]
    if (!status) return sendPicture(request, response)
    response.writeHead(status, { location: '/moved.jpg' }).end(Buffer.alloc(50_000))
  })
  const result = await crawl({ list: listOf(urls(3)), out: scratchFolder() })
  expect(result).toMatchObject({ saved: 2, failed: 1, receivedBytes: 2 * picture.length })
})
