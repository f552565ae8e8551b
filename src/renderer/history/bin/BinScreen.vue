<script setup lang="ts">
import { FileText, History, Trash2, Undo2 } from '@lucide/vue'
import { type Component, computed, shallowRef, watchEffect } from 'vue'
import { showError, showToast } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import { withEnding } from '../describe-run.ts'
import { useHistory } from '../history-store.ts'
import HistoryTrouble from '../HistoryTrouble.vue'
import { titleOf, useReports } from '../report/reports-store.ts'
import { wordTime } from '../run-labels.ts'

interface Item {
  /** A number for a run, a text for a report. */
  id: number | string
  icon: Component
  name: string
  detail: string
  deletedAt: number
}

const history = useHistory()
const reports = useReports()
history.keepCaptioned()
watchEffect(() => {
  if (history.all && !history.problem) reports.load().catch(showError)
})

const items = computed((): Item[] => {
  const runs = (history.all ?? []).flatMap(({ id, captions, ending, deletedAt }) => {
    const detail = withEnding(captions?.[words.language].headline ?? '', ending, words)
    return deletedAt === undefined ? [] : { id, icon: History, name: history.labelOf(id), detail, deletedAt }
  })
  const drafts = Object.entries(reports.all).flatMap(([id, draft]) => {
    const { deletedAt, runIds } = draft
    const detail = t('history.bin.report', { count: runIds.length })
    return deletedAt === undefined ? [] : { id, icon: FileText, name: titleOf(draft), detail, deletedAt }
  })
  return [...runs, ...drafts].sort((a, b) => b.deletedAt - a.deletedAt)
})

async function restore({ id, name }: Item): Promise<void> {
  if (typeof id === 'number') await history.restore([id])
  else reports.restore(id)
  showToast(t('history.bin.restored', { name }))
}

/** What the question is about. What another window deletes meanwhile is spared. */
const doomed = shallowRef<Item['id'][]>()

async function empty(): Promise<void> {
  const ids = doomed.value ?? []
  doomed.value = undefined
  reports.erase(ids.filter((id) => typeof id === 'string'))
  await history.erase(ids.filter((id) => typeof id === 'number'))
}
</script>

<template>
  <UiWorkbench v-if="history.problem"><HistoryTrouble :problem="history.problem" /></UiWorkbench>
  <UiWorkbench v-else-if="history.all">
    <UiEmpty v-if="items.length === 0" :icon="Trash2" :title="t('history.bin.none')" />
    <UiCard v-else flush class="card" :title="t('history.bin.count', { count: items.length })">
      <ul :aria-label="t('history.bin.title')">
        <li v-for="item in items" :key="item.id" class="row">
          <component :is="item.icon" class="muted" aria-hidden="true" />
          <div class="grow">
            <strong>{{ item.name }}</strong>
            <p class="small muted">{{ item.detail }}</p>
          </div>
          <span class="small muted">{{ t('history.bin.deletedOn', { time: wordTime(item.deletedAt) }) }}</span>
          <UiButton small :icon="Undo2" @click="restore(item)">{{ t('history.bin.restore') }}</UiButton>
        </li>
      </ul>
    </UiCard>
    <UiDialog :open="!!doomed" :title="t('history.bin.question')" @update:open="doomed = undefined">
      <div class="stack">
        <p>{{ t('history.bin.warning', { count: doomed?.length ?? 0 }) }}</p>
        <div class="row end">
          <UiButton @click="doomed = undefined">{{ t('ui.cancel') }}</UiButton>
          <UiButton variant="danger" @click="empty">{{ t('history.bin.confirm') }}</UiButton>
        </div>
      </div>
    </UiDialog>
    <template #footer>
      <p class="grow muted small">{{ t('history.bin.hint') }}</p>
      <UiButton
        variant="danger"
        :icon="Trash2"
        :disabled="items.length === 0"
        @click="doomed = items.map(({ id }) => id)"
        >{{ t('history.bin.empty') }}</UiButton
      >
    </template>
  </UiWorkbench>
</template>

<style scoped>
.card {
  flex: none;
}
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-4);
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}
strong {
  font-weight: 600;
}
</style>
