<script setup lang="ts">
import { Code } from '@lucide/vue'
import { computed } from 'vue'
import { router } from '#renderer/shell/frame/router.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { type GradeRow, hasCounts, labelOf } from '#shared/election/verifier/grade.ts'
import { countColumns } from '#shared/election/verifier/grade-table.ts'
import { describeUnended } from '#shared/election/verifier/grade-view.ts'
import { describeLimit } from '#shared/election/verifier/verify-view.ts'
import { cellText } from '#shared/view/table.ts'
import { useDocuments } from '../editor/documents.ts'
import CounterexampleCard from '../editor/verdict/CounterexampleCard.vue'
import VerdictsBySize from '../editor/verdict/VerdictsBySize.vue'

const props = defineProps<{ row: GradeRow }>()

const limit = computed(() => props.row.sizes.find((size) => size.limit)?.limit)
const counts = computed(() =>
  countColumns(words).map((column) => ({ label: column.title, value: cellText(column, props.row, words) })),
)

/** Opens a copy of what was graded, so that a teacher's trials never change a student's file. */
async function openInEditor({ file, group, source }: GradeRow): Promise<void> {
  const documents = useDocuments()
  // Students give their files the same names, so their own are what tells the tabs apart.
  const [own, folder] = file.split('/').reverse()
  const student = (group ?? folder)?.replaceAll('/', '-')
  const name = !student || own.startsWith(student) ? own : `${student}-${own}`
  await documents.openFile({ name, text: async () => source ?? '' })
  // Asking for the grade was asking to run it.
  if (documents.active) documents.active.mayRun = true
  documents.panel = 'verdict'
  await router.push('/election/editor')
}
</script>

<template>
  <UiSection :title="row.name ?? t('grading.file')">
    <h3 :title="row.file">{{ labelOf(row) }}</h3>
    <UiProblem :problem="row.problem ?? undefined" />
    <p v-if="row.unended" class="unended small">{{ describeUnended(row, words) }}</p>
    <UiButton v-if="row.source !== null" :icon="Code" @click="openInEditor(row)">{{ t('grading.edit') }}</UiButton>
    <VerdictsBySize v-if="row.sizes.length > 0" :rows="row.sizes" />
    <p v-if="limit" class="small">{{ describeLimit(limit, words) }}</p>
    <CounterexampleCard v-for="found in row.counterexamples" :key="found.property" :counterexample="found" />
  </UiSection>
  <UiSection
    v-if="row.growth && hasCounts(row)"
    :title="t('grading.against', { name: titleOf(row.growth.reference, words) })"
  >
    <UiFacts :facts="counts" />
  </UiSection>
</template>

<style scoped>
h3 {
  overflow-wrap: anywhere;
}
.unended {
  color: var(--bad);
  font-weight: 600;
}
</style>
