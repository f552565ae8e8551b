<script setup lang="ts">
import { CircleCheck, CircleHelp, CircleX, Download, Play } from '@lucide/vue'
import { computed } from 'vue'
import { gradeCsv } from '../../../shared/verifier/grade-csv.ts'
import type { GradeRow } from '../../../shared/verifier/grade.ts'
import { exportFile, safeFileName } from '../../platform/files.ts'
import { t, words } from '../../platform/wording.ts'
import UiTable from '../../ui/table/UiTable.vue'
import UiButton from '../../ui/UiButton.vue'
import UiCard from '../../ui/UiCard.vue'
import { openInPlayer } from '../common/open-in-player.ts'
import { overallVerdict, verdictTones } from '../editor/verdict/verdict-words.ts'
import { findingText, sizesUpTo, sizeText, verdictsAt, verdictTable } from './grade-display.ts'
import { useGrading } from './grading.ts'

const grading = useGrading()
const { job } = grading

const maxSize = computed(() => job.result?.maxSize ?? job.input?.maxSize ?? 5)
const table = computed(() => verdictTable(grading.rows, maxSize.value, words, 0.5))
const icons = { holds: CircleCheck, violated: CircleX, unknown: CircleHelp }

function signOf(row: GradeRow, size: number): { icon: (typeof icons)['holds']; tone: string; text?: string }[] {
  const verdicts = verdictsAt(row, size)
  if (!verdicts) return []
  const verdict = overallVerdict(verdicts)
  return [{ icon: icons[verdict], tone: `tone-${verdictTones[verdict]}`, text: sizeText(verdicts, words) }]
}

async function exportCsv(): Promise<void> {
  if (job.result) await exportFile(safeFileName(t('grading.title'), 'csv'), gradeCsv(job.result, words.language))
}
</script>

<template>
  <UiCard :title="table.title" flush>
    <template #actions>
      <UiButton
        small
        variant="ghost"
        :icon="Download"
        :label="t('ui.exportCsv', { title: table.title })"
        :disabled="!job.result"
        @click="exportCsv"
      >
        CSV
      </UiButton>
    </template>
    <UiTable :table :empty="job.running ? t('ui.status.running') : undefined">
      <template #file="{ row }">
        <button
          type="button"
          class="link file truncate"
          :title="row.file"
          :aria-current="row === grading.picked"
          @click="grading.pickedFile = row.file"
        >
          {{ table.columns[0].value(row) }}
        </button>
      </template>
      <template v-for="size in sizesUpTo(maxSize)" :key="size" #[`size${size}`]="{ row }">
        <span
          v-for="{ icon, tone, text } in signOf(row, size)"
          :key="text"
          :class="['row', 'sign', tone]"
          role="img"
          :aria-label="text"
          :title="text"
        >
          <component :is="icon" aria-hidden="true" />
        </span>
      </template>
      <template #finding="{ row }">
        <span class="row">
          <span v-if="row.problem" class="truncate error" :title="words.problem(row.problem)">
            {{ findingText(row, words) }}
          </span>
          <button
            v-for="found in row.counterexamples"
            :key="found.property"
            type="button"
            class="link row"
            :title="t('editor.counterexample.open')"
            @click="openInPlayer(found.scenario)"
          >
            <Play aria-hidden="true" /><span class="truncate">{{ t(`grading.kinds.${found.kind}`) }}</span>
          </button>
        </span>
      </template>
    </UiTable>
  </UiCard>
</template>

<style scoped>
.link {
  gap: var(--space-1);
  height: 26px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent-text);
  text-align: left;
  outline-offset: -2px;
}
.link:hover {
  text-decoration: underline;
}
.file {
  display: block;
  width: 100%;
  padding: 0 var(--space-1);
  border-radius: var(--radius-sm);
  color: inherit;
}
.file[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-text);
  font-weight: 600;
}
.error {
  color: var(--bad);
  font-weight: 550;
}
.sign {
  color: var(--tone);
  font-size: var(--text-md);
}
</style>
