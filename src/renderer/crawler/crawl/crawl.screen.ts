import { Images } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'
import { listExtensions, sourceOfFile } from '../source/source.ts'

export default {
  section: 'crawler',
  path: '/crawler/crawl',
  order: 0,
  title: 'crawl.title',
  icon: Images,
  component: () => import('./CrawlScreen.vue'),
  opens: {
    extensions: listExtensions,
    async open(file) {
      const [{ useCrawl }, list] = await Promise.all([import('./crawl-store.ts'), sourceOfFile(file)])
      Object.assign(useCrawl().form, { mode: 'list', list })
    },
  },
} satisfies Screen
