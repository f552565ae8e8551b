import type { FieldLabels } from '#renderer/shell/field-problem.ts'
import { t } from '#renderer/shell/wording.ts'

const labelOf = (key: string): string => t(`player.setup.${key}`)

/** How errors name the fields of `ModelSettings`. */
export function modelLabels(): FieldLabels {
  const percentage = (key: string): FieldLabels[string] => ({ label: `${labelOf(key)} (%)`, scale: 0.01 })
  return {
    ...Object.fromEntries(['slowLink', 'slowFactor', 'stagger', 'budget', 'crash'].map((key) => [key, labelOf(key)])),
    'crash.position': labelOf('crashPosition'),
    'crash.time': labelOf('crashTime'),
    loss: percentage('loss'),
    duplication: percentage('duplication'),
  }
}
