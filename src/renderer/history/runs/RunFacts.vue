<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiFacts from '#renderer/ui/UiFacts.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiText from '#renderer/ui/UiText.vue'
import { renameRun, type RunEntry } from '#shared/history/runs.ts'
import { renameField } from '#shared/settings/display.ts'
import { findProblem } from '#shared/validate.ts'
import { useHistory } from '../history-store.ts'
import type { RunDescription } from '../run-view.ts'

const props = defineProps<{ entry: RunEntry; run: RunDescription }>()
const history = useHistory()

const name = ref(props.entry.name)
watch(
  () => props.entry.name,
  (stored) => (name.value = stored),
)

const error = computed(() => {
  const problem = findProblem(renameRun.input, { id: props.entry.id, name: name.value })
  return problem && words.problem(renameField(problem, t('history.name')))
})

async function rename(): Promise<void> {
  if (!error.value && name.value.trim() !== props.entry.name) await history.rename(props.entry.id, name.value)
}
// A field that still has the focus has not reported its change.
useEventListener('beforeunload', () => void rename())
onBeforeUnmount(rename)
</script>

<template>
  <div>
    <UiSection :title="t('history.run')">
      <UiText v-model="name" :label="t('history.name')" :placeholder="t('history.unnamed')" :error @change="rename" />
    </UiSection>
    <UiSection v-if="run.notes?.length" :title="t('history.notes')">
      <p v-for="note in run.notes" :key="note" class="small">{{ note }}</p>
    </UiSection>
    <UiSection :title="t('history.settings')"><UiFacts :facts="run.settings" /></UiSection>
  </div>
</template>
