<script setup lang="ts">
import { FlaskConical, FolderOpen, RotateCcw, Save } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { onCommand } from '#renderer/shell/connection.ts'
import { choosePath, exportFile, fileAtPath } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiChartCard from '#renderer/ui/chart/UiChartCard.vue'
import UiCsvButton from '#renderer/ui/table/UiCsvButton.vue'
import UiTable from '#renderer/ui/table/UiTable.vue'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiSelect from '#renderer/ui/UiSelect.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import type { Point } from '#shared/view/chart.ts'
import { hostMap, hostOptions, hostsTable, numbered } from './host-views.ts'
import HostEditor from './HostEditor.vue'
import NetworkEditor from './NetworkEditor.vue'
import { useTestbed } from './testbed-store.ts'

const testbed = useTestbed()

const hosts = computed(() => numbered(testbed.profile.hosts))
const chosen = shallowRef(1)
const selected = computed({
  get: () => Math.min(chosen.value, hosts.value.length),
  set: (number) => (chosen.value = number),
})
const chart = computed(() => hostMap(hosts.value, selected.value, words))
const table = computed(() => hostsTable(hosts.value, t('testbed.hosts'), words))

const pick = ({ tag }: Point): void => void (selected.value = Number(tag ?? selected.value))
const save = (): Promise<boolean> => exportFile('testbed.json', JSON.stringify(testbed.profile, null, 2) + '\n')
async function open(): Promise<void> {
  const path = await choosePath({ kind: 'file', title: t('testbed.openTitle'), extensions: ['json'] })
  if (path) await testbed.open(fileAtPath(path))
}
onCommand('save', save)
</script>

<template>
  <UiWorkbench>
    <template #setup>
      <NetworkEditor />
      <UiSection :title="t('testbed.profile')">
        <template #actions
          ><UiBadge v-if="testbed.edited">{{ t('testbed.edited') }}</UiBadge></template
        >
        <p class="muted small">{{ t('testbed.kept') }}</p>
        <UiButton :icon="Save" @click="save">{{ t('testbed.save') }}</UiButton>
        <UiButton :icon="FolderOpen" @click="open">{{ t('testbed.open') }}</UiButton>
        <UiButton :icon="RotateCcw" @click="testbed.replace({ preset: testbed.profile.preset })">{{
          t('testbed.reset')
        }}</UiButton>
      </UiSection>
    </template>

    <p class="small muted">
      <UiBadge tone="info" :icon="FlaskConical">{{ t('ui.emulated') }}</UiBadge> {{ t('testbed.about') }}
    </p>
    <UiChartCard class="map" :chart @pick="pick" />
    <UiCard :title="table.title" flush class="hosts">
      <template #actions><UiCsvButton :table /></template>
      <UiTable :table>
        <template #number="{ row }">
          <button
            type="button"
            class="number"
            :aria-label="t('testbed.editHost', { number: row.number })"
            :aria-pressed="row.number === selected"
            @click="selected = row.number"
          >
            {{ row.number }}
          </button>
        </template>
      </UiTable>
    </UiCard>

    <template #details>
      <UiSection :title="t('testbed.host')">
        <UiSelect v-model="selected" :label="t('testbed.hostToEdit')" :options="hostOptions(hosts, words)" hide-label />
      </UiSection>
      <HostEditor :key="selected" :host-index="selected - 1" />
    </template>
  </UiWorkbench>
</template>

<style scoped>
.map.chart-card {
  flex: 3 0 0;
  min-height: 27rem;
}
.hosts {
  flex: 2 0 0;
  min-height: 12rem;
}
.number {
  min-width: 2.4rem;
  padding: 0.1rem 0;
  border: 0;
  border-radius: var(--radius-sm);
  background: var(--accent-soft);
  color: var(--accent-text);
  font-weight: 600;
  outline-offset: -2px;
}
.number[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
