<script setup lang="ts">
import { Download, FileText, Package } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, defineAsyncComponent, ref } from 'vue'
import { useDocuments } from '#renderer/election/editor/documents.ts'
import { isUnsaved } from '#renderer/election/editor/files/document.ts'
import { onCommand } from '#renderer/shell/connection.ts'
import { exportFile, safeFileName } from '#renderer/shell/files.ts'
import { showError, showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import UiBadge from '#renderer/ui/UiBadge.vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import type { Draft } from '#shared/history/draft.ts'
import { allowedPages } from '#shared/history/report.ts'
import type { PickedRun } from './compose.ts'
import { handInFiles, zipHandIn } from './hand-in.ts'
import ReportForm from './ReportForm.vue'
import ReportNotices from './ReportNotices.vue'
import ReportRuns from './ReportRuns.vue'
import ReportSources from './ReportSources.vue'
import ReportSwitcher from './ReportSwitcher.vue'
import { findSources, type Source } from './sources.ts'
import { type Edition, useReport } from './use-report.ts'

const PdfPreview = defineAsyncComponent(() => import('./PdfPreview.vue'))

/** It is edited in place, and is the same one for as long as the editor is shown. */
const draft = defineModel<Draft>('draft', { required: true })
const documents = useDocuments()
const { picked, edition, problem, isStale, current } = useReport(draft.value)
const isLimited = computed(() => picked.value.some(({ isElection }) => isElection))
const isTooLong = computed(() => isLimited.value && (edition.value?.pdf.pages ?? 0) > allowedPages)

const closed = computedAsync(documents.closedFiles, [])

function sourcesOf(runs: PickedRun[]): Source[] {
  const open = documents.all.map((document) => ({ ...document, isUnsaved: isUnsaved(document) }))
  const saved = closed.value.map((file) => ({ ...file, isUnsaved: false }))
  return findSources(runs, draft.value.sourcePaths, [...open, ...saved])
}

const pdfName = ({ words }: Edition): string => safeFileName(words.t('report.title'), 'pdf')

async function savePdf(): Promise<void> {
  const made = await current()
  await exportFile(pdfName(made), Uint8Array.fromBase64(made.pdf.base64))
}

async function handIn(): Promise<void> {
  await documents.whenRestored()
  const made = await current()
  closed.value = await documents.closedFiles()
  const files = await handInFiles(made.runs, sourcesOf(made.runs), made.words)
  if (made !== edition.value || isStale.value) return handIn()
  // With the title, so that the same authors' next report does not take its place.
  const name = safeFileName(`${draft.value.authors || made.words.t('report.zipName')} ${draft.value.title}`, 'zip')
  if (!(await exportFile(name, zipHandIn(pdfName(made), Uint8Array.fromBase64(made.pdf.base64), files)))) return
  showToast(t('report.handedIn', { count: files.size + 1, pages: t('report.pages', { count: made.pdf.pages }) }))
}

// Waiting for the typesetting invites a second click, which must not bring a second file.
const isExporting = ref(false)
async function once(work: () => Promise<void>): Promise<void> {
  if (isExporting.value) return
  isExporting.value = true
  await work().catch(showError)
  isExporting.value = false
}
onCommand('save', () => once(savePdf))
</script>

<template>
  <UiWorkbench>
    <template #setup>
      <ReportSwitcher :draft />
      <ReportForm :draft />
    </template>
    <UiProblem :problem />
    <ReportNotices :draft />
    <UiNotice v-if="edition?.pdf.missing" tone="warning">{{
      t('report.missing', { characters: edition.pdf.missing })
    }}</UiNotice>
    <PdfPreview v-if="edition" :base64="edition.pdf.base64" />
    <UiEmpty v-else-if="!problem" :icon="FileText" :title="t('report.typesetting')" />
    <template #details>
      <ReportRuns :draft :picked />
      <ReportSources v-model:paths="draft.sourcePaths" :sources="sourcesOf(picked)" />
    </template>
    <template #footer>
      <UiButton variant="primary" :icon="Package" @click="once(handIn)">{{ t('report.handIn') }}</UiButton>
      <UiButton :icon="Download" @click="once(savePdf)">{{ t('report.savePdf') }}</UiButton>
      <p class="row grow" role="status">
        <template v-if="edition && !isStale">
          <UiBadge :tone="isTooLong ? 'warning' : 'good'">{{
            t('report.pages', { count: edition.pdf.pages })
          }}</UiBadge>
          <span v-if="isLimited" class="muted small">{{
            t(isTooLong ? 'report.tooLong' : 'report.allowed', { allowed: allowedPages })
          }}</span>
        </template>
        <span v-else-if="!problem" class="muted small">{{ t('report.typesetting') }}</span>
      </p>
    </template>
  </UiWorkbench>
</template>
