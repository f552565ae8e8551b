import { FileText } from '@lucide/vue'
import type { Screen } from '../platform/screen.ts'

export default {
  section: 'history',
  path: '/history/report',
  order: 1,
  title: 'report.title',
  icon: FileText,
  component: () => import('./report/ReportScreen.vue'),
} satisfies Screen
