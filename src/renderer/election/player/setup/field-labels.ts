import { modelLabels } from '#renderer/election/common/model-labels.ts'
import type { FieldLabels } from '#renderer/shell/field-problem.ts'
import { t } from '#renderer/shell/wording.ts'

/** How errors name the scenario's fields. */
export const fieldLabels = (): FieldLabels => ({
  ...modelLabels(),
  ...Object.fromEntries(['size', 'seed', 'ids', 'initiators', 'tags'].map((key) => [key, t(`player.setup.${key}`)])),
  'initiators.count': t('player.setup.initiatorCount'),
})
