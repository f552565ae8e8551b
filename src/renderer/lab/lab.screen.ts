import { Activity } from '@lucide/vue'
import { listExtensions } from '#renderer/crawler/source/source.ts'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'crawler',
  path: '/crawler/lab/:experiment?',
  order: 1,
  title: 'lab.title',
  icon: Activity,
  component: () => import('./LabScreen.vue'),
  opens: {
    extensions: listExtensions,
    open: async (file) => (await import('./lab-store.ts')).useLab().openList(file),
  },
} satisfies Screen
