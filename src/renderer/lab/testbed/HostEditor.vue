<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { limitKindOf } from '#shared/lab/testbed.ts'
import ProfileField from './ProfileField.vue'
import { useTestbed } from './testbed-store.ts'

const { hostIndex } = defineProps<{ hostIndex: number }>()
const testbed = useTestbed()
</script>

<template>
  <UiSection :title="t('testbed.speed')">
    <div class="pair">
      <ProfileField name="latencyMs" :host-index />
      <ProfileField name="jitterMs" :host-index />
    </div>
    <ProfileField name="megabitsPerSecond" :host-index />
  </UiSection>
  <UiSection :title="t('testbed.limits')">
    <div class="pair">
      <ProfileField name="maxConnections" :host-index />
      <ProfileField name="maxPerSecond" :host-index />
    </div>
    <template v-if="limitKindOf(testbed.profile.hosts[hostIndex]) !== 'free'">
      <ProfileField name="refusal" :host-index />
      <ProfileField name="banSeconds" :host-index />
    </template>
  </UiSection>
  <UiSection :title="t('testbed.fields.sizes.label')">
    <ProfileField name="smallestBytes" :host-index />
    <ProfileField name="largestBytes" :host-index />
  </UiSection>
</template>
