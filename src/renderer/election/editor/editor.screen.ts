import { Code } from '@lucide/vue'
import { sourceExtensions } from '../../../shared/editor/documents.ts'
import type { Screen } from '../../platform/screen.ts'

// Restored at launch, so that every picker lists the user's algorithms before the editor is first shown.
const documents = import('./documents.ts').then(({ useDocuments }) => useDocuments())

export default {
  section: 'election',
  path: '/election/editor',
  order: 2,
  title: 'editor.title',
  icon: Code,
  component: () => import('./EditorScreen.vue'),
  opens: {
    extensions: sourceExtensions,
    open: async (file) => (await documents).openFile(file),
  },
} satisfies Screen
