import type { FieldLabels } from '../../../platform/field-problem.ts'
import { t } from '../../../platform/wording.ts'
import { modelLabels } from '../../common/model-labels.ts'

/** How errors name the scenario's fields. */
export const fieldLabels = (): FieldLabels => ({
  ...modelLabels(),
  ...Object.fromEntries(['size', 'seed', 'ids', 'initiators', 'tags'].map((key) => [key, t(`player.setup.${key}`)])),
  'initiators.count': t('player.setup.initiatorCount'),
})
