<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSegmented from '#renderer/ui/UiSegmented.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiSlider from '#renderer/ui/UiSlider.vue'
import { presetNames } from '#shared/lab/testbed-presets.ts'
import { linkNames } from '#shared/lab/testbed-profile.ts'
import ProfileNumber from './ProfileNumber.vue'
import { linkText, speedUnit } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/** What all hosts have in common. */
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
  get: () => (typeof testbed.profile.link === 'string' ? testbed.profile.link : ('other' as const)),
  set: (chosen) => testbed.change({ link: chosen === 'other' ? 100 : chosen }),
})
const sizes = computed(() =>
  (['skewed', 'uniform'] as const).map((value) => ({ value, label: t(`testbed.sizes.${value}`) })),
)
</script>

<template>
  <UiSection :title="t('testbed.network')">
    <UiSelect
      :model-value="testbed.profile.preset"
      :label="t('testbed.preset')"
      :options="presets"
      :hint="t(`testbed.presets.${testbed.profile.preset}.about`)"
      @update:model-value="testbed.choosePreset"
    />
    <UiSelect v-model="link" :label="t('testbed.link')" :options="links" />
    <ProfileNumber
      v-if="typeof testbed.profile.link !== 'string'"
      :value="testbed.profile.link"
      :fields-for="(speed) => ({ link: speed })"
      :label="t('testbed.linkSpeed')"
      v-bind="speedUnit(words)"
      @change="testbed.change"
    />
    <div class="row seed">
      <ProfileNumber
        class="grow"
        :value="testbed.profile.seed"
        :fields-for="(seed) => ({ seed })"
        :label="t('testbed.seed')"
        @change="testbed.redraw($event.seed)"
      />
      <UiButton
        :icon="Dices"
        :label="t('testbed.redraw')"
        repeats
        @click="testbed.redraw(Math.floor(Math.random() * 100_000))"
      />
    </div>
    <UiSlider
      :model-value="testbed.profile.drift"
      :label="t('testbed.drift')"
      :min="0"
      :max="0.9"
      :step="0.05"
      :value-text="`±${words.percent(testbed.profile.drift)}`"
      @update:model-value="testbed.change({ drift: $event })"
    />
  </UiSection>
  <UiSection :title="t('testbed.more')" folded>
    <ProfileNumber
      :value="testbed.profile.images"
      :fields-for="(images) => ({ images })"
      :label="t('testbed.images')"
      @change="testbed.change"
    />
    <UiSegmented
      :model-value="testbed.profile.sizes"
      :label="t('testbed.sizes.label')"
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
