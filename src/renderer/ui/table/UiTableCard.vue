<script setup lang="ts" generic="Row">
import UiCard from '../UiCard.vue'
import type { TableSpec } from './table-spec.ts'
import UiCsvButton from './UiCsvButton.vue'
import UiTable from './UiTable.vue'

defineProps<{ table: TableSpec<Row> }>()
</script>

<template>
  <UiCard :title="table.title" flush class="table-card">
    <template #actions><UiCsvButton :table /></template>
    <UiTable :table />
  </UiCard>
</template>

<style scoped>
.table-card {
  flex: none;
  max-height: 26rem;
}
</style>
