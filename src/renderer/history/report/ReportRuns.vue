<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref, watch } from 'vue'
import { showToast } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import { choiceIn, type Draft } from '#shared/history/draft.ts'
import type { RunEntry } from '#shared/history/runs.ts'
import { useHistory } from '../history-store.ts'
import NoRuns from '../NoRuns.vue'
import { useRunFilter } from '../run-filter.ts'
import RunList from '../RunList.vue'
import type { PickedRun } from './compose.ts'
import { addRuns, choose, moveRun, takeOutRun } from './edit-draft.ts'
import PickedRunEditor from './PickedRunEditor.vue'

const props = defineProps<{ draft: Draft; picked: PickedRun[] }>()
const history = useHistory()
const { filter, listed } = useRunFilter()
const picking = ref(false)

const entryOf = (id: number): RunEntry | undefined => history.all?.find((entry) => entry.id === id)
const titleOf = (id: number): string => (entryOf(id) ? history.labelOf(id) : t('report.erasedRun'))

/** Offers to put back the runs of `before` that are out. */
function offerUndo(before: number[]): void {
  const { draft } = props
  const out = before.filter((id) => !draft.runIds.includes(id))
  const run = (): void => out.forEach((id) => addRuns(draft, [id], before.indexOf(id)))
  if (out.length > 0)
    showToast(t('report.removed', { count: out.length, name: titleOf(out[0]) }), { label: t('ui.undo'), run })
}

function takeOut(id: number): void {
  const before = [...props.draft.runIds]
  takeOutRun(props.draft, id)
  offerUndo(before)
}

// A toast cannot be reached under the dialog, so it waits until that is closed.
let beforePicking: number[] = []
watch(picking, (isOpen) => (isOpen ? (beforePicking = [...props.draft.runIds]) : offerUndo(beforePicking)))

function toggle(id: number): void {
  if (props.draft.runIds.includes(id)) takeOutRun(props.draft, id)
  else addRuns(props.draft, [id], beforePicking.includes(id) ? beforePicking.indexOf(id) : undefined)
}
</script>

<template>
  <UiSection :title="t('report.runs')">
    <PickedRunEditor
      v-for="(id, index) in draft.runIds"
      :key="id"
      :title="titleOf(id)"
      :is-in-bin="entryOf(id)?.deletedAt !== undefined"
      :description="picked.find((run) => run.id === id)?.description"
      :choice="choiceIn(draft, id)"
      :is-first="index === 0"
      :is-last="index === draft.runIds.length - 1"
      @choose="choose(draft, id, $event)"
      @move="moveRun(draft, id, $event)"
      @remove="takeOut(id)"
    />
    <UiButton :variant="draft.runIds.length === 0 ? 'primary' : 'plain'" :icon="Plus" @click="picking = true">{{
      t('report.pick')
    }}</UiButton>
    <UiDialog v-model:open="picking" :title="t('report.pick')">
      <div v-if="history.entries.length > 0" class="stack picker">
        <RunList v-model:filter="filter" :entries="listed" :ticked="draft.runIds" @tick="toggle" @show="toggle" />
        <div class="row end">
          <UiButton variant="primary" @click="picking = false">{{ t('report.done') }}</UiButton>
        </div>
      </div>
      <NoRuns v-else />
    </UiDialog>
  </UiSection>
</template>

<style scoped>
.picker {
  height: 68vh;
}
</style>
