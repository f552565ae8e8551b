import { ClipboardCheck } from '@lucide/vue'
import { sourceExtensions } from '../../../shared/editor/documents.ts'
import { archiveExtensions } from '../../../shared/editor/submissions.ts'
import type { Screen } from '../../platform/screen.ts'

export default {
  section: 'election',
  path: '/election/grading',
  order: 3,
  title: 'grading.title',
  icon: ClipboardCheck,
  component: () => import('./GradingScreen.vue'),
  opens: {
    extensions: [...archiveExtensions, ...sourceExtensions],
    open: async (file) => (await import('./grading.ts')).useGrading().addFile(file),
  },
} satisfies Screen
