import { Code } from '@lucide/vue'
import type { Screen } from '#renderer/shell/screen.ts'
import { sourceExtensions } from '#shared/election/editor/documents.ts'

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
