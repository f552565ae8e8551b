import { Activity } from '@lucide/vue'
import type { Screen } from '../../platform/screen.ts'
import { listExtensions } from '../source/source.ts'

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
