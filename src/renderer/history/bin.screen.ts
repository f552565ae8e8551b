import { Trash2 } from '@lucide/vue'
import type { Screen } from '../platform/screen.ts'

export default {
  section: 'history',
  path: '/history/bin',
  order: 2,
  title: 'history.bin.title',
  icon: Trash2,
  component: () => import('./bin/BinScreen.vue'),
} satisfies Screen
