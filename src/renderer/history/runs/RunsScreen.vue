<script setup lang="ts">
import { ExternalLink, FilePlus, MousePointerClick, RotateCw, Trash2 } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, type Directive, type Ref } from 'vue'
import { useRouter } from 'vue-router'
import { requireIdle, showRun, startJob } from '#renderer/shell/jobs.ts'
import { showError } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiEmpty from '#renderer/ui/UiEmpty.vue'
import UiWorkbench from '#renderer/ui/UiWorkbench.vue'
import { describe, type LoadedRun } from '../describe-run.ts'
import { useHistory } from '../history-store.ts'
import HistoryTrouble from '../HistoryTrouble.vue'
import NoRuns from '../NoRuns.vue'
import { addRuns } from '../report/edit-draft.ts'
import { useReports } from '../report/reports-store.ts'
import { useRunFilter } from '../run-filter.ts'
import RunList from '../RunList.vue'
import RunComparison from './RunComparison.vue'
import RunDetail from './RunDetail.vue'
import RunFacts from './RunFacts.vue'
import { useSelection } from './selection.ts'

const maxCompared = 12
const history = useHistory()
const router = useRouter()
history.keepCaptioned()

const { filter, listed } = useRunFilter()
const { tickedIds, chosen, deletableIds, tick, show, drop } = useSelection(() => history.entries, listed, filter)
const single = computed(() => (chosen.value.length === 1 ? chosen.value[0] : undefined))
const unlisted = computed(() => chosen.value.length - deletableIds.value.length)

const loaded: Ref<LoadedRun[]> = computedAsync<LoadedRun[]>(
  async () => {
    const runs = await Promise.all(chosen.value.slice(0, maxCompared).map(history.load))
    // The list changes with each caption and name, which must not redraw the charts.
    const isSame = runs.length === loaded.value.length && runs.every((run, index) => run === loaded.value[index])
    return isSame ? loaded.value : runs
  },
  [],
  { shallow: true, onError: showError },
)
const described = computed(() =>
  loaded.value.map((run) => ({ ...describe(run, words), id: run.id, ending: run.ending })),
)
/** Only those still chosen: another's figures must not stand in for a run that is loading, or damaged. */
const shown = computed(() =>
  described.value
    .filter((run) => chosen.value.some(({ id }) => id === run.id))
    .map((run) => ({ ...run, title: history.labelOf(run.id) })),
)

/** What is newly shown in a panel starts at its top. */
const vFromTop: Directive<HTMLElement> = { mounted: (element) => element.parentElement?.scrollTo(0, 0) }

async function reopen(again: boolean): Promise<void> {
  const { view, input, result, ending } = await history.load(chosen.value[0])
  requireIdle(view.job)
  if (again) void startJob(view.job, view.again?.(input, result) ?? input)
  else showRun(view.job, input, result, ending)
  await router.push(view.route)
}

async function addToReport(): Promise<void> {
  const ids = chosen.value.map(({ id }) => id)
  addRuns(await useReports().open(), ids)
  await router.push('/history/report')
}

async function remove(): Promise<void> {
  const ids = deletableIds.value
  drop(ids)
  await history.remove(ids)
}
</script>

<template>
  <UiWorkbench v-if="history.problem || (history.all && history.entries.length === 0)">
    <HistoryTrouble v-if="history.problem" :problem="history.problem" />
    <NoRuns v-else />
  </UiWorkbench>
  <UiWorkbench v-else-if="history.all">
    <template #setup>
      <RunList
        v-model:filter="filter"
        :entries="listed"
        :ticked="tickedIds"
        :current="single?.id"
        @tick="tick"
        @show="show"
      />
    </template>
    <div v-if="shown.length > 0" :key="shown.map(({ id }) => id).join()" v-from-top class="stack shown">
      <RunComparison v-if="shown.length > 1" :runs="shown" />
      <RunDetail v-else :run="shown[0]" />
    </div>
    <UiEmpty v-else-if="chosen.length === 0" :icon="MousePointerClick" :title="t('history.choose')" />
    <template v-if="single" #details>
      <RunFacts v-if="shown.length === 1" :key="single.id" v-from-top :entry="single" :run="shown[0]" />
    </template>
    <template #footer>
      <UiButton variant="primary" :icon="ExternalLink" :disabled="!single" @click="reopen(false)">{{
        t('history.reopen')
      }}</UiButton>
      <UiButton :icon="RotateCw" :disabled="!single" @click="reopen(true)">{{ t('history.again') }}</UiButton>
      <UiButton :icon="FilePlus" :disabled="chosen.length === 0" @click="addToReport">{{
        t('history.addToReport')
      }}</UiButton>
      <p class="grow muted small" role="status">
        <template v-if="unlisted > 0">{{ t('history.unlisted', { count: unlisted }) }}</template>
        <template v-else-if="single">{{ t('history.tickHint') }}</template>
        <template v-else-if="chosen.length > maxCompared">{{
          t('history.comparing', { shown: maxCompared, count: chosen.length })
        }}</template>
      </p>
      <UiButton variant="danger" :icon="Trash2" :disabled="deletableIds.length === 0" @click="remove">{{
        t('history.delete')
      }}</UiButton>
    </template>
  </UiWorkbench>
</template>

<style scoped>
.shown {
  --plot-height: 15rem;
  flex: 1 0 auto;
}
</style>
