<script setup lang="ts">
import { computed } from 'vue'
import { type HostProfile, refusalStyles } from '../../../shared/lab/testbed-profile.ts'
import { t } from '../../platform/wording.ts'
import UiSection from '../../ui/UiSection.vue'
import UiSelect from '../../ui/UiSelect.vue'
import ProfileNumber from './ProfileNumber.vue'

const host = defineModel<HostProfile>({ required: true })

const field = (name: keyof HostProfile): string => t(`testbed.fields.${name}`)
const refusals = computed(() => refusalStyles.map((value) => ({ value, label: t(`testbed.refusals.${value}`) })))
const hasCap = computed(() => host.value.maxConnections !== null || host.value.maxPerSecond !== null)
</script>

<template>
  <UiSection :title="t('testbed.speed')">
    <div class="pair">
      <ProfileNumber v-model="host.latencyMs" :label="field('latencyMs')" unit="ms" />
      <ProfileNumber v-model="host.jitterMs" :label="field('jitterMs')" unit="ms" />
    </div>
    <ProfileNumber v-model="host.megabitsPerSecond" :label="field('megabitsPerSecond')" unit="Mbit/s" />
  </UiSection>
  <UiSection :title="t('testbed.limits')">
    <div class="pair">
      <ProfileNumber v-model="host.maxConnections" :label="field('maxConnections')" :placeholder="t('testbed.none')" />
      <ProfileNumber
        v-model="host.maxPerSecond"
        :label="field('maxPerSecond')"
        unit="/s"
        :placeholder="t('testbed.none')"
      />
    </div>
    <template v-if="hasCap">
      <UiSelect v-model="host.refusal" :label="field('refusal')" :options="refusals" />
      <ProfileNumber v-model="host.banSeconds" :label="field('banSeconds')" unit="s" />
    </template>
  </UiSection>
  <UiSection :title="t('testbed.sizes.label')">
    <div class="pair">
      <ProfileNumber
        v-for="name in ['smallestBytes', 'largestBytes'] as const"
        :key="name"
        v-model="host[name]"
        :label="field(name)"
        :unit="t('testbed.kilobytes')"
        :scale="1000"
      />
    </div>
  </UiSection>
</template>
