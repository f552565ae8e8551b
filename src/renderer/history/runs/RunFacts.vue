<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { RunEntry } from '../../../shared/history/runs.ts'
import type { RunDescription } from '../../platform/run-view.ts'
import { t } from '../../platform/wording.ts'
import UiFacts from '../../ui/UiFacts.vue'
import UiSection from '../../ui/UiSection.vue'
import UiText from '../../ui/UiText.vue'
import { useHistory } from '../history-store.ts'

const props = defineProps<{ entry: RunEntry; run: RunDescription }>()
const history = useHistory()

const name = ref(props.entry.name)
watch(
  () => props.entry.name,
  (stored) => (name.value = stored),
)

async function rename(): Promise<void> {
  if (name.value.trim() !== props.entry.name) await history.rename(props.entry.id, name.value)
}
// A field that still has the focus has not reported its change.
useEventListener('beforeunload', () => void rename())
</script>

<template>
  <div>
    <UiSection :title="t('history.run')">
      <UiText v-model="name" :label="t('history.name')" :placeholder="t('history.unnamed')" @change="rename" />
    </UiSection>
    <UiSection v-if="run.notes?.length" :title="t('history.notes')">
      <p v-for="note in run.notes" :key="note" class="small">{{ note }}</p>
    </UiSection>
    <UiSection :title="t('history.settings')"><UiFacts :facts="run.settings" /></UiSection>
  </div>
</template>
