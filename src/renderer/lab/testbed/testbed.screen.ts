import { Server } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'crawler',
  path: '/crawler/testbed',
  order: 2,
  title: 'testbed.title',
  icon: Server,
  component: () => import('./TestbedScreen.vue'),
  opens: {
    extensions: ['json'],
    open: async (file) => (await import('./testbed-store.ts')).useTestbed().open(file),
  },
} satisfies Screen
