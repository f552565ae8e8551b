<script setup lang="ts" generic="Row">
import { Download } from '@lucide/vue'
import { exportFile, safeFileName } from '../../platform/files.ts'
import { t, words } from '../../platform/wording.ts'
import UiButton from '../UiButton.vue'
import { type TableSpec, tableToCsv } from './table-spec.ts'

const props = defineProps<{ table: TableSpec<Row> }>()
const save = (): Promise<boolean> =>
  exportFile(safeFileName(props.table.title, 'csv'), tableToCsv(props.table, words.language))
</script>

<template>
  <UiButton
    small
    variant="ghost"
    :icon="Download"
    :label="t('ui.exportCsv', { title: table.title })"
    :disabled="table.rows.length === 0"
    @click="save"
    >CSV</UiButton
  >
</template>
