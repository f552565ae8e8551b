import type { Area } from '../area.ts'

export const settings: Area = {
  calls: () => import('./calls.ts'),
  kept: { 'settings.settings': () => import('./kept-settings.ts'), 'settings.forms': () => import('./forms.ts') },
}
