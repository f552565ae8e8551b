import { Code } from '@lucide/vue'
import { sourceExtensions } from '../../../shared/editor/documents.ts'
import type { Screen } from '../../platform/screen.ts'

export default {
  section: 'election',
  path: '/election/editor',
  order: 2,
  title: 'editor.title',
  icon: Code,
  component: () => import('./EditorScreen.vue'),
  opens: {
    extensions: sourceExtensions,
    open: async (file) => (await import('./documents.ts')).useDocuments().openFile(file),
  },
} satisfies Screen
