import { CirclePlay } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'election',
  path: '/election/player',
  order: 0,
  title: 'player.title',
  icon: CirclePlay,
  component: () => import('./PlayerScreen.vue'),
  opens: { extensions: ['ringside'], open: async (file) => (await import('./files.ts')).openScenarioFile(file) },
} satisfies Screen
