<script setup lang="ts" generic="Row">
import type { TableSpec } from '#shared/view/table.ts'
import UiCard from '../UiCard.vue'
import UiCsvButton from './UiCsvButton.vue'
import UiTable from './UiTable.vue'

/** `exported` is what the CSV file holds, where the table only sums that up. */
defineProps<{ table: TableSpec<Row>; exported?: TableSpec<Row> }>()
</script>

<template>
  <UiCard :title="table.title" flush class="table-card">
    <template #actions><UiCsvButton :table="exported ?? table" /></template>
    <UiTable :table />
  </UiCard>
</template>

<style scoped>
.table-card {
  flex: none;
  max-height: 26rem;
}
</style>
