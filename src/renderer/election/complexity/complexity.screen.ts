import { ChartSpline } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'election',
  path: '/election/complexity',
  order: 1,
  title: 'complexity.title',
  icon: ChartSpline,
  component: () => import('./ComplexityScreen.vue'),
} satisfies Screen
