<script setup lang="ts">
import { ExternalLink, FilePlus, RotateCw, Trash2 } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { requireIdle, showRun, startJob } from '../../platform/jobs.ts'
import { showError } from '../../platform/toasts.ts'
import { t, words } from '../../platform/wording.ts'
import UiButton from '../../ui/UiButton.vue'
import UiFacts from '../../ui/UiFacts.vue'
import UiSection from '../../ui/UiSection.vue'
import UiText from '../../ui/UiText.vue'
import UiWorkbench from '../../ui/UiWorkbench.vue'
import { describe, type LoadedRun, useHistory } from '../history-store.ts'
import HistoryTrouble from '../HistoryTrouble.vue'
import NoRuns from '../NoRuns.vue'
import { useDraft } from '../report/draft-store.ts'
import RunList from '../RunList.vue'
import RunComparison from './RunComparison.vue'
import RunDetail from './RunDetail.vue'

const maxCompared = 12
const history = useHistory()
const draft = useDraft()
const router = useRouter()

const tickedIds = ref<number[]>([])
const clickedId = ref<number>()
const entries = computed(() => history.entries ?? [])
/** What the screen shows and the buttons act on: the ticked runs, or else the one that was clicked. */
const chosen = computed(() => {
  const ticked = entries.value.filter(({ id }) => tickedIds.value.includes(id)).toReversed()
  const clicked = entries.value.find(({ id }) => id === clickedId.value) ?? entries.value.at(0)
  return ticked.length > 0 || !clicked ? ticked : [clicked]
})
const chosenIds = computed(() => chosen.value.map(({ id }) => id))
const single = computed(() => (chosen.value.length === 1 ? chosen.value[0] : undefined))

const loaded = computedAsync<LoadedRun[]>(() => Promise.all(chosen.value.slice(0, maxCompared).map(history.load)), [], {
  shallow: true,
  onError: showError,
})
const descriptions = computed(() => loaded.value.map((run) => describe(run, words)))
const shown = computed(() =>
  descriptions.value.map((run, index) => ({ ...run, title: chosen.value[index]?.name || run.title })),
)

const name = ref('')
watch([() => single.value?.id, () => single.value?.name], () => (name.value = single.value?.name ?? ''), {
  immediate: true,
})
watch(() => history.entries?.length, history.captionNewRuns, { immediate: true })

function tick(id: number): void {
  tickedIds.value = tickedIds.value.includes(id)
    ? tickedIds.value.filter((other) => other !== id)
    : [...tickedIds.value, id]
}

function show(id: number): void {
  tickedIds.value = []
  clickedId.value = id
}

async function reopen(again: boolean): Promise<void> {
  const { view, input, result } = await history.load(chosen.value[0])
  requireIdle(view.job)
  if (again) void startJob(view.job, view.again?.(input, result) ?? input)
  else showRun(view.job, input, result)
  await router.push(view.route)
}

async function addToReport(): Promise<void> {
  await draft.add(chosenIds.value)
  await router.push('/history/report')
}
</script>

<template>
  <UiWorkbench v-if="history.problem || history.entries?.length === 0">
    <HistoryTrouble v-if="history.problem" :problem="history.problem" />
    <NoRuns v-else />
  </UiWorkbench>
  <UiWorkbench v-else-if="history.entries">
    <template #setup><RunList :entries :ticked="tickedIds" :current="single?.id" @tick="tick" @show="show" /></template>
    <RunComparison v-if="shown.length > 1" :runs="shown" />
    <RunDetail v-else-if="shown.length === 1" :run="shown[0]" />
    <template v-if="single && descriptions.length === 1" #details>
      <UiSection :title="t('history.run')">
        <UiText
          v-model="name"
          :label="t('history.name')"
          :placeholder="descriptions[0].title"
          @change="history.rename(single.id, name)"
        />
      </UiSection>
      <UiSection v-if="descriptions[0].notes?.length" :title="t('history.notes')">
        <p v-for="note in descriptions[0].notes" :key="note" class="small">{{ note }}</p>
      </UiSection>
      <UiSection :title="t('history.settings')"><UiFacts :facts="descriptions[0].settings" /></UiSection>
    </template>
    <template #footer>
      <UiButton variant="primary" :icon="ExternalLink" :disabled="!single" @click="reopen(false)">{{
        t('history.reopen')
      }}</UiButton>
      <UiButton :icon="RotateCw" :disabled="!single" @click="reopen(true)">{{ t('history.again') }}</UiButton>
      <UiButton :icon="FilePlus" @click="addToReport">{{ t('history.addToReport') }}</UiButton>
      <p class="grow muted small" role="status">
        <template v-if="single">{{ t('history.tickHint') }}</template>
        <template v-else-if="chosen.length > maxCompared">{{
          t('history.comparing', { shown: maxCompared, count: chosen.length })
        }}</template>
      </p>
      <UiButton variant="danger" :icon="Trash2" @click="history.remove(chosenIds)">{{ t('history.delete') }}</UiButton>
    </template>
  </UiWorkbench>
</template>
