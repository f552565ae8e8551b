<script setup lang="ts">
import { CircleCheck, CircleHelp, CircleX, Download, Play } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { exportFile, safeFileName } from '#renderer/shell/files.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiTable from '#renderer/ui/table/UiTable.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import { checkDefaults, sizesUpTo } from '#shared/election/verifier/check.ts'
import { type GradeRow, labelOf, standingOf } from '#shared/election/verifier/grade.ts'
import { gradeCsv, gradeTable, sizeText, verdictsAt } from '#shared/election/verifier/grade-table.ts'
import { findingText } from '#shared/election/verifier/grade-view.ts'
import { overallVerdict } from '#shared/election/verifier/verify.ts'
import { verdictTones } from '#shared/election/verifier/verify-view.ts'
import { openInPlayer } from '../common/open-in-player.ts'
import { standingTones } from './grade-display.ts'
import { useGrading } from './grading.ts'

const grading = useGrading()
const { job } = grading

/** In pixels. In a narrower table, names come before the verdicts by size, which the details have too. */
const [leastWidth, sizeWidth] = [440, 44]
const { width } = useElementSize(useTemplateRef('card'))
const sizes = computed(() => {
  const all = sizesUpTo(job.result?.maxSize ?? job.input?.maxSize ?? checkDefaults.maxSize)
  return width.value >= leastWidth + sizeWidth * all.length ? all : []
})
const table = computed(() => gradeTable('window', grading.rows, sizes.value, words))
const icons = { holds: CircleCheck, violated: CircleX, unknown: CircleHelp }

function signOf(row: GradeRow, size: number): { icon: (typeof icons)['holds']; tone: string; text?: string }[] {
  const verdicts = verdictsAt(row, size)
  if (!verdicts) return []
  const verdict = overallVerdict(verdicts)
  return [{ icon: icons[verdict], tone: `tone-${verdictTones[verdict]}`, text: sizeText(verdicts, words) }]
}

async function exportCsv(): Promise<void> {
  if (job.result) await exportFile(safeFileName(t('grading.title'), 'csv'), gradeCsv(job.result, words))
}
</script>

<template>
  <UiCard ref="card" :title="table.title" flush>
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
      <template #label="{ row }">
        <button
          type="button"
          class="link file"
          :title="row.file"
          :aria-label="labelOf(row)"
          :aria-current="row === grading.picked"
          @click="grading.pickedFile = row.file"
        >
          <span v-for="(part, at) in labelOf(row).split(/(?<=\/)/)" :key="at" class="part">{{ part }}</span>
        </button>
      </template>
      <template v-for="size in sizes" :key="size" #[`size${size}`]="{ row }">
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
        <template v-if="row.counterexamples.length > 0">
          <button
            v-for="found in row.counterexamples"
            :key="found.property"
            type="button"
            class="link row"
            :title="t('editor.counterexample.open')"
            @click="openInPlayer(found.scenario)"
          >
            <Play aria-hidden="true" />{{ t(`grading.kinds.${found.kind}`) }}
          </button>
        </template>
        <span
          v-else
          :class="['standing', `tone-${standingTones[standingOf(row)]}`]"
          :title="row.problem ? words.problem(row.problem) : undefined"
        >
          {{ findingText(row, words) }}
        </span>
      </template>
    </UiTable>
  </UiCard>
</template>

<style scoped>
.link {
  gap: var(--space-1);
  min-height: 26px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent-text);
  text-align: left;
  outline-offset: -2px;
}
.link:hover,
.link:hover .part {
  text-decoration: underline;
}
.file {
  display: block;
  width: 100%;
  padding: 0.2em var(--space-1);
  border-radius: var(--radius-sm);
  color: inherit;
  line-height: 1.25;
  overflow-wrap: anywhere;
  white-space: normal;
}
/* A path breaks after a slash. */
.part {
  display: inline-block;
}
.file[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-text);
  font-weight: 600;
}
.standing {
  color: var(--tone);
  font-weight: 550;
}
.sign {
  color: var(--tone);
  font-size: var(--text-md);
}
</style>
