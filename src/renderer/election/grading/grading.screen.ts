import { ClipboardCheck } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'
import { sourceExtensions } from '#shared/election/editor/documents.ts'
import { archiveExtensions } from '#shared/election/editor/submissions.ts'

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
