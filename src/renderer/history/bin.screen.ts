import { Trash2 } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'history',
  path: '/history/bin',
  order: 2,
  title: 'history.bin.title',
  icon: Trash2,
  component: () => import('./bin/BinScreen.vue'),
} satisfies Screen
