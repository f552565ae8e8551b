import type { Area } from '../area.ts'

export const editor: Area = {
  calls: () => import('./calls.ts'),
  kept: { 'editor.drafts': () => import('./drafts.ts') },
}
