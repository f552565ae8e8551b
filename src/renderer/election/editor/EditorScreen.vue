<script setup lang="ts">
import { ChartLine, Eye } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiJobBar from '#renderer/ui/UiJobBar.vue'
import UiTabs from '#renderer/ui/UiTabs.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { defaultAlgorithm } from '../common/lessons.ts'
import { openInPlayer } from '../common/open-in-player.ts'
import CodeEditor from './code/CodeEditor.vue'
import NodeHelp from './code/NodeHelp.vue'
import { useDocuments } from './documents.ts'
import { algorithmOf, isUnsaved } from './files/document.ts'
import FileBar from './files/FileBar.vue'
import FileNotice from './files/FileNotice.vue'
import TemplateChoices from './files/TemplateChoices.vue'
import { startFromBuiltIn } from './files/templates.ts'
import { openInComplexity } from './open-in-complexity.ts'
import { checkAsTyped, useChecks } from './verdict/checks.ts'
import VerdictPanel from './verdict/VerdictPanel.vue'
import SearchResult from './verify/SearchResult.vue'
import { useVerification } from './verify/verification.ts'
import VerifyForm from './verify/VerifyForm.vue'

const documents = useDocuments()
const checks = useChecks()
const verification = useVerification()
const editor = useTemplateRef('editor')
checkAsTyped()

onMounted(async () => {
  await documents.whenRestored()
  if (!documents.active) await startFromBuiltIn(defaultAlgorithm)
})

const tabs = computed(() =>
  (['verdict', 'verify', 'help'] as const).map((value) => ({ value, label: t(`editor.panels.${value}`) })),
)
const problem = computed(
  () => checks.current?.problem ?? (verification.isOfShownText ? verification.job.problem : undefined),
)
const goToLine = (line: number): void => editor.value?.goToLine(line)

async function runIn(open: (algorithm: AlgorithmChoice) => Promise<void>): Promise<void> {
  if (!documents.active) return
  documents.active.mayRun = true
  await open(algorithmOf(documents.active))
}
const watchInPlayer = (algorithm: AlgorithmChoice): Promise<void> => openInPlayer({ algorithm, fifo: checks.fifo })
</script>

<template>
  <UiWorkbench class="editor-screen">
    <FileNotice v-if="documents.active" :file="documents.active" />
    <UiCard class="grow" flush>
      <FileBar />
      <template v-if="documents.active">
        <CodeEditor ref="editor" :file="documents.active" :problem />
        <div class="row muted status">
          <span class="grow truncate" :title="documents.active.path">
            <template v-if="isUnsaved(documents.active)">{{ t('editor.files.draft') }} · </template>
            {{ documents.active.path ?? t('editor.files.noPath') }}
          </span>
          <span id="leave-editor">{{ t('editor.leave') }}</span>
        </div>
      </template>
      <TemplateChoices v-else class="templates" />
    </UiCard>

    <template #details>
      <UiTabs v-model="documents.panel" :label="t('ui.details')" :tabs>
        <template #verdict>
          <div class="stack padded"><VerdictPanel @line="goToLine" /></div>
        </template>
        <template #verify>
          <VerifyForm />
          <SearchResult @line="goToLine" />
        </template>
        <template #help>
          <div class="stack padded"><NodeHelp /></div>
        </template>
      </UiTabs>
    </template>

    <template #footer>
      <UiJobBar
        :job="verification.job"
        :start-label="t('editor.verify.start')"
        :fraction="verification.fraction"
        :text="verification.progressText"
        @start="verification.start"
      >
        <template #end>
          <UiButton :icon="Eye" :disabled="!documents.active" @click="runIn(watchInPlayer)">
            {{ t('editor.watch') }}
          </UiButton>
          <UiButton :icon="ChartLine" :disabled="!documents.active" @click="runIn(openInComplexity)">
            {{ t('editor.measure') }}
          </UiButton>
        </template>
      </UiJobBar>
    </template>
  </UiWorkbench>
</template>

<style scoped>
@media (width >= 900px) {
  .editor-screen :deep(.details aside) {
    width: clamp(21.5rem, 28vw, 30rem);
  }
}
.padded {
  padding: var(--space-4);
}
.templates {
  width: min(34rem, 90%);
  margin: auto;
}
.status {
  flex: none;
  padding: var(--space-1) var(--space-3);
  border-top: 1px solid var(--border);
  font-size: var(--text-xs);
}
</style>
