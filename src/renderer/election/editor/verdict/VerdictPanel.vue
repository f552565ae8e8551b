<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { computed } from 'vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiSwitch from '#renderer/ui/UiSwitch.vue'
import { checkDefaults, sizesUpTo } from '#shared/election/verifier/check.ts'
import { overallVerdict } from '#shared/election/verifier/verify.ts'
import { describeLimit, headlineOf, verdictTones } from '#shared/election/verifier/verify-view.ts'
import { useDocuments } from '../documents.ts'
import { useChecks } from './checks.ts'
import CodeProblem from './CodeProblem.vue'
import CounterexampleCard from './CounterexampleCard.vue'
import VerdictsBySize from './VerdictsBySize.vue'

defineEmits<{ line: [number] }>()
const documents = useDocuments()
const checks = useChecks()

const result = computed(() => checks.current?.result)
const rows = computed(() => {
  const { job } = checks
  const done = result.value?.sizes ?? (job.running ? job.progress?.sizes : undefined)
  return sizesUpTo(checkDefaults.maxSize).map((size) => ({
    size,
    ...done?.find(({ coverage }) => coverage.size === size),
  }))
})
const limit = computed(() => result.value?.sizes.find((size) => size.limit)?.limit)
const states = computed(() => result.value?.sizes.reduce((sum, size) => sum + size.states, 0) ?? 0)
</script>

<template>
  <template v-if="documents.active?.mayRun">
    <UiSwitch v-model="checks.fifo" :label="t('election.settings.fifo.label')" />
    <CodeProblem v-if="checks.current?.problem" :problem="checks.current.problem" @line="$emit('line', $event)" />
    <template v-else>
      <UiNotice :tone="result ? verdictTones[overallVerdict(result)] : 'neutral'" role="status">
        <strong>{{ result ? headlineOf(result, words) : t('editor.check.running') }}</strong>
      </UiNotice>
      <VerdictsBySize :rows />
    </template>
    <template v-if="result">
      <CounterexampleCard v-for="found in result.counterexamples" :key="found.property" :counterexample="found" />
      <p v-if="limit" class="small">{{ describeLimit(limit, words) }} {{ t('editor.check.larger') }}</p>
      <p class="muted small">{{ t('editor.check.scope', { states, time: words.seconds(result.seconds) }) }}</p>
    </template>
  </template>
  <template v-else-if="documents.active">
    <UiNotice>{{ t('editor.check.notRun') }}</UiNotice>
    <UiButton variant="primary" :icon="ShieldCheck" @click="documents.active.mayRun = true">
      {{ t('editor.check.allow') }}
    </UiButton>
  </template>
  <p v-else class="muted">{{ t('editor.check.noFile') }}</p>
</template>
