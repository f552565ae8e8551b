<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import { limitKindOf } from '#shared/lab/testbed.ts'
import type { HostProfile } from '#shared/lab/testbed-fields.ts'
import ProfileField from './ProfileField.vue'
import { useTestbed } from './testbed-store.ts'

/** `index` counts from 0. */
const { index } = defineProps<{ index: number }>()
const testbed = useTestbed()
const host = computed(() => testbed.profile.hosts[index])

const field = (name: keyof HostProfile): InstanceType<typeof ProfileField>['$props'] => ({
  name,
  value: host.value[name],
  fieldsFor: (value) => ({ hosts: testbed.profile.hosts.with(index, { ...host.value, [name]: value }) }),
  onChange: testbed.change,
})
</script>

<template>
  <UiSection :title="t('testbed.speed')">
    <div class="pair">
      <ProfileField v-bind="field('latencyMs')" />
      <ProfileField v-bind="field('jitterMs')" />
    </div>
    <ProfileField v-bind="field('megabitsPerSecond')" />
  </UiSection>
  <UiSection :title="t('testbed.limits')">
    <div class="pair">
      <ProfileField v-bind="field('maxConnections')" />
      <ProfileField v-bind="field('maxPerSecond')" />
    </div>
    <template v-if="limitKindOf(host) !== 'free'">
      <ProfileField v-bind="field('refusal')" />
      <ProfileField v-bind="field('banSeconds')" />
    </template>
  </UiSection>
  <UiSection :title="t('testbed.fields.sizes.label')">
    <ProfileField v-bind="field('smallestBytes')" />
    <ProfileField v-bind="field('largestBytes')" />
  </UiSection>
</template>
