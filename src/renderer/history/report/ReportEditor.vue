<script setup lang="ts">
import { Download, FileCode, FileText, Package, X } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, defineAsyncComponent } from 'vue'
import { allowedPages } from '../../../shared/history/report.ts'
import { onCommand } from '../../platform/commands.ts'
import { baseName, choosePaths, exportFile, fileAtPath, safeFileName } from '../../platform/files.ts'
import { showError, showToast } from '../../platform/toasts.ts'
import { t } from '../../platform/wording.ts'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProblem from '../../ui/UiProblem.vue'
import UiSection from '../../ui/UiSection.vue'
import UiWorkbench from '../../ui/UiWorkbench.vue'
import { useDraft } from './draft-store.ts'
import { handInFiles, isSource, zipHandIn } from './hand-in.ts'
import ReportForm from './ReportForm.vue'
import ReportRuns from './ReportRuns.vue'
import { useReport } from './use-report.ts'

const PdfPreview = defineAsyncComponent(() => import('./PdfPreview.vue'))

const { draft } = storeToRefs(useDraft())
const { reportWords, picked, typeset, problem, isStale, current } = useReport()
const carriedSources = computed(
  () =>
    new Set(
      picked.value
        .flatMap(({ description }) => description.files ?? [])
        .map(({ name }) => name)
        .filter(isSource),
    ),
)
const isLimited = computed(() => picked.value.some(({ isElection }) => isElection))
const isTooLong = computed(() => isLimited.value && (typeset.value?.pages ?? 0) > allowedPages)

const pdfName = (): string => safeFileName(reportWords.t('report.title'), 'pdf')
const pdfBytes = async (): Promise<Uint8Array<ArrayBuffer>> => Uint8Array.fromBase64((await current()).base64)
const savePdf = async (): Promise<boolean> => exportFile(pdfName(), await pdfBytes())
onCommand('save', () => savePdf().catch(showError))

async function addSources(): Promise<void> {
  const paths = await choosePaths({
    kind: 'file',
    title: t('report.addSource'),
    extensions: ['ts', 'js'],
    multiple: true,
  })
  draft.value.sourcePaths = [...new Set([...draft.value.sourcePaths, ...paths])]
}

async function handIn(): Promise<void> {
  const pdf = await pdfBytes()
  const sources = await Promise.all(
    draft.value.sourcePaths.map(fileAtPath).map(async (file) => ({ name: file.name, text: await file.text() })),
  )
  const files = handInFiles(
    picked.value.map(({ description }) => description),
    sources,
    reportWords,
  )
  const name = safeFileName(draft.value.authors || reportWords.t('report.zipName'), 'zip')
  if (await exportFile(name, zipHandIn(pdfName(), pdf, files)))
    showToast(t('report.handedIn', { count: files.size + 1 }))
}
</script>

<template>
  <UiWorkbench>
    <template #setup><ReportForm /></template>
    <UiProblem :problem />
    <UiNotice v-if="typeset?.missing" tone="warning">{{
      t('report.missing', { characters: typeset.missing })
    }}</UiNotice>
    <PdfPreview v-if="typeset" :base64="typeset.base64" />
    <UiEmpty v-else-if="!problem" :icon="FileText" :title="t('report.typesetting')" />
    <template #details>
      <ReportRuns :picked />
      <UiSection :title="t('report.sources')">
        <p v-if="carriedSources.size + draft.sourcePaths.length === 0" class="muted small">
          {{ t('report.noSources') }}
        </p>
        <p v-for="name in carriedSources" :key="name" class="mono truncate">{{ name }}</p>
        <div v-for="(path, index) in draft.sourcePaths" :key="path" class="row">
          <span class="grow mono truncate" :title="path">{{ baseName(path) }}</span>
          <UiButton
            small
            variant="ghost"
            :icon="X"
            :label="t('report.remove')"
            @click="draft.sourcePaths.splice(index, 1)"
          />
        </div>
        <UiButton :icon="FileCode" @click="addSources">{{ t('report.addSource') }}</UiButton>
      </UiSection>
    </template>
    <template #footer>
      <UiButton variant="primary" :icon="Package" @click="handIn">{{ t('report.handIn') }}</UiButton>
      <UiButton :icon="Download" @click="savePdf">{{ t('report.savePdf') }}</UiButton>
      <p class="row grow" role="status">
        <UiBadge v-if="typeset" :tone="isTooLong ? 'warning' : 'good'">{{
          t('report.pages', { count: typeset.pages })
        }}</UiBadge>
        <span v-if="isStale || isLimited" class="muted small">{{
          t(isStale ? 'report.typesetting' : isTooLong ? 'report.tooLong' : 'report.allowed', { allowed: allowedPages })
        }}</span>
      </p>
    </template>
  </UiWorkbench>
</template>
