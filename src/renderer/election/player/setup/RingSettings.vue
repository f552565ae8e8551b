<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import AlgorithmPicker from '#renderer/election/common/AlgorithmPicker.vue'
import { fieldsOf } from '#renderer/election/common/fields.ts'
import { isSameAlgorithm, latestVersion } from '#renderer/election/common/own-algorithms.ts'
import UndoButtons from '#renderer/election/common/UndoButtons.vue'
import { t, words } from '#renderer/shell/wording.ts'
import type { Option } from '#renderer/ui/option.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import { lectureOf } from '#shared/election/algorithm-choice.ts'
import {
  idOrders,
  initiatorWords,
  leastSize,
  randomSeed,
  type Scenario,
  scenarioSettings,
} from '#shared/election/scenario.ts'
import { labelOf, optionLabel } from '#shared/settings/display.ts'
import { usesTags } from '../state/setup.ts'
import { usePlayer } from '../state/store.ts'
import NumberList from './NumberList.vue'

const player = usePlayer()
const field = fieldsOf(scenarioSettings, () => player.form, edit)

/** A new size lets go of the typed ids, which would set it. */
function edit(change: Partial<Scenario>): void {
  player.edit('size' in change && Array.isArray(player.form.ids) ? { ...change, ids: 'random' } : change)
}

// Typed ids stay in sight, since they also set the size.
const usesIds = computed(
  () =>
    Array.isArray(player.form.ids) || player.runs.scenarios.some(({ algorithm }) => !lectureOf(algorithm).anonymous),
)
const newer = computed(() => {
  const latest = latestVersion(player.form.algorithm)
  return isSameAlgorithm(player.form.algorithm, latest) ? undefined : latest
})

function kindsOf<Kind extends string>(key: string, kinds: readonly Kind[]): { label: string; options: Option<Kind>[] } {
  const { setting } = field(key)
  const options = kinds.map((value) => ({ value, label: optionLabel(setting, value, words) }))
  return { label: labelOf(setting, words), options }
}

const idKind = computed({
  get: () => (Array.isArray(player.form.ids) ? 'typed' : player.form.ids),
  set: (kind) => edit({ ids: kind === 'typed' ? player.ring.ids : kind }),
})

const initiatorKind = computed({
  get() {
    const { initiators } = player.form
    return typeof initiators === 'string' ? initiators : Array.isArray(initiators) ? 'typed' : 'count'
  },
  set(kind) {
    const typed = player.ring.initiators.length > 0 ? player.ring.initiators : [1]
    edit({ initiators: kind === 'typed' ? typed : kind === 'count' ? { count: 2 } : kind })
  },
})
</script>

<template>
  <UiSection :title="t('player.setup.ring')">
    <template #actions><UndoButtons :changes="player.changes" /></template>
    <AlgorithmPicker :model-value="player.form.algorithm" @update:model-value="$event && edit({ algorithm: $event })" />
    <UiButton v-if="newer" small @click="edit({ algorithm: newer })">{{ t('player.setup.useLatest') }}</UiButton>
    <AlgorithmPicker
      :model-value="player.rival"
      :label="t('player.setup.rival')"
      :none="t('player.setup.noRival')"
      @update:model-value="player.compareWith"
    />
    <div class="numbers">
      <UiSetting v-bind="field('size')" :min="leastSize" />
      <UiSetting v-bind="field('seed')" />
      <UiButton repeats :icon="Dices" :label="t('player.setup.newSeed')" @click="edit({ seed: randomSeed() })" />
    </div>
    <UiSelect v-if="usesIds" v-model="idKind" v-bind="kindsOf('ids', [...idOrders, 'typed'])" />
    <NumberList
      v-if="Array.isArray(player.form.ids)"
      :model-value="player.form.ids"
      :label="t('player.setup.typedIds')"
      @update:model-value="edit({ ids: $event })"
    />
    <UiSelect v-model="initiatorKind" v-bind="kindsOf('initiators', [...initiatorWords, 'count', 'typed'])" />
    <NumberList
      v-if="Array.isArray(player.form.initiators)"
      :model-value="player.form.initiators"
      :label="t('player.setup.typedInitiators')"
      @update:model-value="edit({ initiators: $event })"
    />
    <UiSetting v-else-if="initiatorKind === 'count'" v-bind="field('initiators.count')" hide-label />
    <UiSetting
      v-if="usesTags(player.runs.scenarios)"
      v-bind="field('tags')"
      :placeholder="`n = ${player.form.size ?? ''}`"
    />
  </UiSection>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  align-items: end;
  gap: var(--space-2);
}
/* Their arrows would leave no room for a million. */
.numbers :deep(input::-webkit-inner-spin-button) {
  display: none;
}
</style>
