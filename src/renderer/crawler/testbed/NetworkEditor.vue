<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { presetNames } from '../../../shared/lab/testbed-presets.ts'
import { linkNames, type TestbedProfile } from '../../../shared/lab/testbed-profile.ts'
import { t, words } from '../../platform/wording.ts'
import UiButton from '../../ui/UiButton.vue'
import UiSection from '../../ui/UiSection.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import UiSelect from '../../ui/UiSelect.vue'
import UiSlider from '../../ui/UiSlider.vue'
import ProfileNumber from './ProfileNumber.vue'
import { linkText } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/** What all hosts have in common. */
const draft = defineModel<TestbedProfile>({ required: true })
const testbed = useTestbed()

const presets = computed(() => presetNames.map((value) => ({ value, label: t(`testbed.presets.${value}.name`) })))
const links = computed(() => [
  ...linkNames.map((value) => {
    const name = t(`testbed.links.${value}`)
    return { value, label: value === 'unlimited' ? name : `${name}, ${linkText({ link: value }, words)}` }
  }),
  { value: 'other' as const, label: t('testbed.links.other') },
])
const link = computed({
  get: () => (typeof draft.value.link === 'string' ? draft.value.link : ('other' as const)),
  set: (chosen) => (draft.value.link = chosen === 'other' ? 100 : chosen),
})
const sizes = computed(() =>
  (['skewed', 'uniform'] as const).map((value) => ({ value, label: t(`testbed.sizes.${value}`) })),
)
const seed = computed({
  get: () => draft.value.seed,
  set(seed) {
    draft.value.seed = seed
    if (Number.isSafeInteger(seed) && seed >= 0) testbed.redraw(seed)
  },
})
</script>

<template>
  <UiSection :title="t('testbed.network')">
    <UiSelect
      :model-value="draft.preset"
      :label="t('testbed.preset')"
      :options="presets"
      :hint="t(`testbed.presets.${draft.preset}.about`)"
      @update:model-value="testbed.choosePreset"
    />
    <UiSelect v-model="link" :label="t('testbed.link')" :options="links" />
    <ProfileNumber
      v-if="typeof draft.link !== 'string'"
      v-model="draft.link"
      :label="t('testbed.linkSpeed')"
      unit="Mbit/s"
    />
    <div class="row seed">
      <ProfileNumber v-model="seed" class="grow" :label="t('testbed.seed')" />
      <UiButton :icon="Dices" :label="t('testbed.redraw')" @click="seed = Math.floor(Math.random() * 100_000)" />
    </div>
    <UiSlider
      v-model="draft.drift"
      :label="t('testbed.drift')"
      :min="0"
      :max="0.9"
      :step="0.05"
      :value-text="`±${words.percent(draft.drift)}`"
    />
  </UiSection>
  <UiSection :title="t('testbed.more')" folded>
    <ProfileNumber v-model="draft.images" :label="t('testbed.images')" />
    <UiSegmented v-model="draft.sizes" :label="t('testbed.sizes.label')" :options="sizes" />
  </UiSection>
</template>

<style scoped>
.seed {
  align-items: end;
}
</style>
