<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { presetNames } from '#shared/lab/testbed-fields.ts'
import { testbedProfile, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import { linkText, presetText, sameProfile } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/** The current testbed, for a form that runs on it. `shown` is the profile of the run on screen. */
const props = defineProps<{ shown?: TestbedProfileInput }>()
const testbed = useTestbed()

const options = computed(() =>
  presetNames.map((value) => ({
    value,
    label: presetText(value, testbed.edited && value === testbed.profile.preset, words),
  })),
)
const preset = computed({
  get: () => testbed.profile.preset,
  set: testbed.choosePreset,
})
const other = computed(() => {
  const profile = props.shown && testbedProfile.safeParse(props.shown).data
  return profile && !sameProfile(profile, testbed.profile) ? profile : undefined
})
</script>

<template>
  <div class="choice">
    <UiSelect v-model="preset" :label="t('ui.emulated')" :options />
    <p class="muted">
      {{ t('testbed.inBrief', { count: testbed.profile.hosts.length, link: linkText(testbed.profile, words) }) }}
      <RouterLink to="/crawler/testbed">{{ t('testbed.edit') }}</RouterLink>
    </p>
  </div>
  <UiNotice v-if="other" class="small">
    <p>{{ t('testbed.otherProfile') }}</p>
    <UiButton small @click="testbed.replace(other)">{{ t('testbed.useThat') }}</UiButton>
  </UiNotice>
</template>

<style scoped>
.choice p {
  margin-top: var(--space-1);
  font-size: var(--text-xs);
}
a {
  white-space: nowrap;
}
</style>
