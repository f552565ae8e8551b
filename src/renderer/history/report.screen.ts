import { FileText } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'

export default {
  section: 'history',
  path: '/history/report',
  order: 1,
  title: 'report.title',
  icon: FileText,
  component: () => import('./report/ReportScreen.vue'),
} satisfies Screen
