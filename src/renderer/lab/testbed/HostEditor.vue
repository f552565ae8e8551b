<script setup lang="ts">
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import { type HostProfile, refusalStyles, type TestbedProfileInput } from '#shared/lab/testbed-profile.ts'
import ProfileNumber from './ProfileNumber.vue'
import { speedUnit } from './profiles.ts'
import { useTestbed } from './testbed-store.ts'

/** `index` counts from 0. */
const { index } = defineProps<{ index: number }>()
const testbed = useTestbed()
const host = computed(() => testbed.profile.hosts[index])

const withHost = (fields: Partial<HostProfile>): TestbedProfileInput => ({
  hosts: testbed.profile.hosts.with(index, { ...host.value, ...fields }),
})
const number = (name: Exclude<keyof HostProfile, 'refusal'>): InstanceType<typeof ProfileNumber>['$props'] => ({
  value: host.value[name],
  fieldsFor: (value) => withHost({ [name]: value }),
  label: t(`testbed.fields.${name}`),
  onChange: testbed.change,
})
const refusal = computed({ get: () => host.value.refusal, set: (refusal) => testbed.change(withHost({ refusal })) })
const refusals = computed(() => refusalStyles.map((value) => ({ value, label: t(`testbed.refusals.${value}`) })))
const hasCap = computed(() => host.value.maxConnections !== null || host.value.maxPerSecond !== null)
</script>

<template>
  <UiSection :title="t('testbed.speed')">
    <div class="pair">
      <ProfileNumber v-bind="number('latencyMs')" unit="ms" />
      <ProfileNumber v-bind="number('jitterMs')" unit="ms" />
    </div>
    <ProfileNumber v-bind="{ ...number('megabitsPerSecond'), ...speedUnit(words) }" />
  </UiSection>
  <UiSection :title="t('testbed.limits')">
    <div class="pair">
      <ProfileNumber v-bind="number('maxConnections')" :placeholder="t('testbed.none')" />
      <ProfileNumber v-bind="number('maxPerSecond')" unit="/s" :placeholder="t('testbed.none')" />
    </div>
    <template v-if="hasCap">
      <UiSelect v-model="refusal" :label="t('testbed.fields.refusal')" :options="refusals" />
      <ProfileNumber v-bind="number('banSeconds')" unit="s" />
    </template>
  </UiSection>
  <UiSection :title="t('testbed.sizes.label')">
    <div class="pair">
      <ProfileNumber v-bind="number('smallestBytes')" :unit="t('testbed.kilobytes')" :scale="1000" />
      <ProfileNumber v-bind="number('largestBytes')" :unit="t('testbed.kilobytes')" :scale="1000" />
    </div>
  </UiSection>
</template>
