<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import AlgorithmPicker from '#renderer/election/common/AlgorithmPicker.vue'
import { fieldsOf, required } from '#renderer/election/common/fields.ts'
import { isSameAlgorithm, latestVersion } from '#renderer/election/common/own-algorithms.ts'
import UndoButtons from '#renderer/election/common/UndoButtons.vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNumber from '#renderer/ui/UiNumber.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { lectureOf } from '#shared/election/algorithm-choice.ts'
import { idOrders, randomSeed } from '#shared/election/scenario.ts'
import { usesTags } from '../state/setup.ts'
import { usePlayer } from '../state/store.ts'
import NumberList from './NumberList.vue'

const player = usePlayer()
const { useField, useNumberField } = fieldsOf(() => player.form, player.edit)
const [algorithm, ids, initiators, tags] = [
  useField('algorithm'),
  useField('ids'),
  useField('initiators'),
  useField('tags'),
]
const seed = useNumberField('seed')

// Typed ids stay in sight, since they also set the size.
const usesIds = computed(
  () => Array.isArray(ids.value) || player.runs.scenarios.some((scenario) => !lectureOf(scenario.algorithm).anonymous),
)
const newer = computed(() => {
  const [chosen, latest] = [algorithm.value, latestVersion(algorithm.value)]
  return isSameAlgorithm(chosen, latest) ? undefined : latest
})

const size = computed({
  get: () => player.form.size ?? undefined,
  set: (value) => player.edit({ size: required(value), ids: Array.isArray(ids.value) ? 'random' : ids.value }),
})

const idKinds = [...idOrders, 'typed'] as const
const idKind = computed({
  get: () => (Array.isArray(ids.value) ? 'typed' : ids.value),
  set: (kind) => (ids.value = kind === 'typed' ? player.ring.ids : kind),
})

const initiatorKinds = ['all', 'random', 'count', 'typed'] as const
const initiatorKind = computed({
  get: () =>
    typeof initiators.value === 'string' ? initiators.value : Array.isArray(initiators.value) ? 'typed' : 'count',
  set(kind) {
    const typed = player.ring.initiators.length > 0 ? player.ring.initiators : [1]
    initiators.value = kind === 'typed' ? typed : kind === 'count' ? { count: 2 } : kind
  },
})
</script>

<template>
  <UiSection :title="t('player.setup.ring')">
    <template #actions><UndoButtons :changes="player.changes" /></template>
    <AlgorithmPicker :model-value="algorithm" @update:model-value="algorithm = $event ?? algorithm" />
    <UiButton v-if="newer" small @click="algorithm = newer">{{ t('player.setup.useLatest') }}</UiButton>
    <AlgorithmPicker
      :model-value="player.rival"
      :label="t('player.setup.rival')"
      :none="t('player.setup.noRival')"
      @update:model-value="player.compareWith"
    />
    <div class="numbers">
      <UiNumber v-model="size" :label="t('player.setup.size')" :min="2" />
      <UiNumber v-model="seed" :label="t('player.setup.seed')" :min="0" />
      <UiButton repeats :icon="Dices" :label="t('player.setup.newSeed')" @click="seed = randomSeed()" />
    </div>
    <UiSelect
      v-if="usesIds"
      v-model="idKind"
      :label="t('player.setup.ids')"
      :options="idKinds.map((value) => ({ value, label: t(`player.setup.idKinds.${value}`) }))"
    />
    <NumberList v-if="Array.isArray(ids)" v-model="ids" :label="t('player.setup.typedIds')" />
    <UiSelect
      v-model="initiatorKind"
      :label="t('player.setup.initiators')"
      :options="initiatorKinds.map((value) => ({ value, label: t(`player.setup.initiatorKinds.${value}`) }))"
    />
    <NumberList v-if="Array.isArray(initiators)" v-model="initiators" :label="t('player.setup.typedInitiators')" />
    <UiNumber
      v-else-if="typeof initiators === 'object'"
      :model-value="initiators.count ?? undefined"
      :label="t('player.setup.initiatorCount')"
      :min="1"
      hide-label
      @update:model-value="initiators = { count: required($event) }"
    />
    <UiNumber
      v-if="usesTags(player.runs.scenarios)"
      v-model="tags"
      :label="t('player.setup.tags')"
      :min="1"
      :placeholder="`n = ${size ?? ''}`"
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
