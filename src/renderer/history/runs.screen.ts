import { History } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'history',
  path: '/history/runs',
  order: 0,
  title: 'history.title',
  icon: History,
  component: () => import('./runs/RunsScreen.vue'),
} satisfies Screen
