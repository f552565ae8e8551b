<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSetting from '#renderer/ui/UiSetting.vue'
import UiSlider from '#renderer/ui/UiSlider.vue'
import { linkNames, maxDrift, type NetworkProfile, type PresetName } from '#shared/lab/testbed-fields.ts'
import { labelOf, optionLabel } from '#shared/settings/display.ts'
import { optionsOf } from '#shared/settings/setting.ts'
import ProfileField from './ProfileField.vue'
import { linkText, profileSettings as settings } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/** What all hosts have in common. */
const testbed = useTestbed()

const links = computed(() => [
  ...linkNames.map((value) => {
    const name = optionLabel(settings.link, value, words)
    return { value, label: value === 'unlimited' ? name : `${name}, ${linkText({ link: value }, words)}` }
  }),
  { value: 'other' as const, label: optionLabel(settings.link, 'other', words) },
])
const link = computed({
  get: () => (typeof testbed.profile.link === 'string' ? testbed.profile.link : ('other' as const)),
  set: (chosen) => testbed.change({ link: chosen === 'other' ? 100 : chosen }),
})
const sizes = computed(() =>
  (optionsOf(settings.sizes) as NetworkProfile['sizes'][]).map((value) => ({
    value,
    label: optionLabel(settings.sizes, value, words),
  })),
)
</script>

<template>
  <UiSection :title="t('testbed.network')">
    <UiSetting
      :model-value="testbed.profile.preset"
      :setting="settings.preset"
      @update:model-value="testbed.choosePreset($event as PresetName)"
    />
    <UiSelect v-model="link" :label="labelOf(settings.link, words)" :options="links" />
    <ProfileField v-if="typeof testbed.profile.link !== 'string'" name="linkSpeed" />
    <div class="row seed">
      <ProfileField class="grow" name="seed" />
      <UiButton
        :icon="Dices"
        :label="t('testbed.redraw')"
        repeats
        @click="testbed.redraw(Math.floor(Math.random() * 100_000))"
      />
    </div>
    <UiSlider
      :model-value="testbed.profile.drift"
      :label="labelOf(settings.drift, words)"
      :min="0"
      :max="maxDrift"
      :step="0.05"
      :value-text="`±${words.percent(testbed.profile.drift)}`"
      @update:model-value="testbed.change({ drift: $event })"
    />
  </UiSection>
  <UiSection :title="t('testbed.more')" folded>
    <ProfileField name="images" />
    <UiSegmented
      :model-value="testbed.profile.sizes"
      :label="labelOf(settings.sizes, words)"
      :options="sizes"
      @update:model-value="testbed.change({ sizes: $event })"
    />
  </UiSection>
</template>

<style scoped>
.seed {
  align-items: end;
}
</style>
