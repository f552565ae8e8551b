import type { Area } from '../area.ts'

export const crawler: Area = {
  jobs: {
    'crawler.crawl': () => import('./crawl.ts'),
    'crawler.export': () => import('./export.ts'),
  },
  calls: () => import('./calls.ts'),
}
