<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ref } from 'vue'
import { showToast } from '../../platform/toasts.ts'
import { t } from '../../platform/wording.ts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiSection from '../../ui/UiSection.vue'
import { useHistory } from '../history-store.ts'
import NoRuns from '../NoRuns.vue'
import RunList from '../RunList.vue'
import type { PickedRun } from './compose.ts'
import { useDraft } from './draft-store.ts'
import PickedRunEditor from './PickedRunEditor.vue'

const props = defineProps<{ picked: PickedRun[] }>()
const history = useHistory()
const store = useDraft()
const picking = ref(false)

const placeOf = (id: number): number => store.draft.runs.findIndex((run) => run.id === id)

function startPicking(): void {
  picking.value = true
  void history.captionNewRuns()
}

function remove(id: number): void {
  const place = placeOf(id)
  const [removed] = store.draft.runs.splice(place, 1)
  const undo = (): unknown => placeOf(id) < 0 && store.draft.runs.splice(place, 0, removed)
  if (removed.note) showToast(t('report.removed'), { label: t('history.undo'), run: undo })
}

const toggle = (id: number): unknown => (placeOf(id) < 0 ? store.add([id]) : remove(id))

function swap(first: number, second: number): void {
  const { runs } = store.draft
  const [from, to] = [first, second].map((index) => placeOf(props.picked[index].choice.id))
  ;[runs[from], runs[to]] = [runs[to], runs[from]]
}
</script>

<template>
  <UiSection :title="t('report.runs')">
    <PickedRunEditor
      v-for="({ choice, description }, index) in picked"
      :key="choice.id"
      v-model:note="choice.note"
      v-model:omitted="choice.omitted"
      v-model:variants="choice.variants"
      :description
      :is-first="index === 0"
      :is-last="index === picked.length - 1"
      @move="swap(index, index + $event)"
      @remove="remove(choice.id)"
    />
    <UiButton :variant="picked.length === 0 ? 'primary' : 'plain'" :icon="Plus" @click="startPicking">{{
      t('report.pick')
    }}</UiButton>
    <UiDialog v-model:open="picking" :title="t('report.pick')">
      <div v-if="history.entries?.length" class="stack picker">
        <RunList
          :entries="history.entries"
          :ticked="store.draft.runs.map(({ id }) => id)"
          @tick="toggle"
          @show="toggle"
        />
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
  height: 60vh;
}
</style>
