<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { isSameAlgorithm, latestVersion } from '#renderer/election/common/own-algorithms.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { properties } from '#shared/election/verifier/verify.ts'
import { scopeOf } from '#shared/election/verifier/verify-view.ts'
import CodeProblem from '../verdict/CodeProblem.vue'
import CounterexampleCard from '../verdict/CounterexampleCard.vue'
import VerdictBadge from '../verdict/VerdictBadge.vue'
import { useVerification } from './verification.ts'

defineEmits<{ line: [number] }>()
const verification = useVerification()
const { job } = verification
const root = useTemplateRef('root')

const algorithm = computed(() => verification.searched)
const edited = computed(() => algorithm.value && !isSameAlgorithm(algorithm.value, latestVersion(algorithm.value)))

watch(
  () => job.running,
  (running) => running || root.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section ref="root" class="stack result" :aria-label="t('editor.verify.result')">
    <template v-if="algorithm && (job.result || job.problem)">
      <h2 class="truncate">{{ titleOf(algorithm, words) }}</h2>
      <UiNotice v-if="edited" tone="warning">{{ t('editor.verify.edited') }}</UiNotice>
    </template>
    <p v-else class="muted small">{{ t(job.running ? 'editor.check.running' : 'editor.verify.invitation') }}</p>

    <template v-if="job.result">
      <dl class="stack verdicts">
        <div v-for="property in properties" :key="property" class="row">
          <dt class="grow">
            {{ t(`verifier.properties.${property}`) }}
            <span class="muted small">{{ t(`verifier.meaning.${property}`) }}</span>
          </dt>
          <dd><VerdictBadge :verdict="job.result[property]" /></dd>
        </div>
      </dl>
      <CounterexampleCard v-for="found in job.result.counterexamples" :key="found.property" :counterexample="found" />
      <p v-for="sentence in scopeOf(job.result, words)" :key="sentence" class="small">{{ sentence }}</p>
    </template>
    <CodeProblem
      v-else-if="job.problem && verification.isOfShownText"
      :problem="job.problem"
      @line="$emit('line', $event)"
    />
    <UiProblem v-else :problem="job.problem" />
  </section>
</template>

<style scoped>
.result {
  flex: none;
  padding: var(--space-3) var(--space-4);
}
.verdicts {
  gap: var(--space-2);
}
dt {
  font-weight: 600;
}
dt span {
  font-weight: 400;
}
</style>
