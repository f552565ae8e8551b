import { Settings } from '@lucide/vue'
import type { Screen } from '../screen.ts'

export default {
  section: 'settings',
  path: '/settings',
  order: 0,
  title: 'shell.sections.settings',
  icon: Settings,
  component: () => import('./SettingsScreen.vue'),
} satisfies Screen
