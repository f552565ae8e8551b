<script setup lang="ts">
import { computed } from 'vue'
import { queueAddress, queueLabel, splitPassword } from '../../../shared/cluster/queue.ts'
import { findProblem } from '../../../shared/validate.ts'
import { t, words } from '../../platform/wording.ts'
import UiSection from '../../ui/UiSection.vue'
import UiText from '../../ui/UiText.vue'

const queue = defineModel<string>('queue', { required: true })
const password = defineModel<string>('password', { required: true })

const label = computed(() => queueLabel(queue.value))
const problem = computed(() => (queue.value.trim() ? findProblem(queueAddress, queue.value) : undefined))

/** A password pasted with its address does not stay on a projector. */
function hidePassword(): void {
  const parts = splitPassword(queue.value)
  if (!parts.password) return
  queue.value = parts.queue
  password.value = parts.password
}
</script>

<template>
  <UiSection :title="t('cluster.form.title')" folded @focusout="hidePassword">
    <template v-if="label" #actions><span class="dot" aria-hidden="true" /></template>
    <UiText
      v-model="queue"
      :label="t('cluster.form.queue')"
      :hint="label ? t('cluster.form.perMachine') : t('cluster.form.queueHint')"
      :error="problem && words.problem(problem)"
      placeholder="redis://localhost:6379"
      mono
    />
    <UiText v-model="password" :label="t('cluster.form.password')" type="password" />
    <p v-if="label" class="small muted">
      {{ t('cluster.form.join') }}
      <span class="mono command">ringside worker --queue {{ label }} --out pictures</span>
    </p>
  </UiSection>
</template>

<style scoped>
.dot {
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--accent);
}
.command {
  display: block;
  color: var(--text);
  font-size: var(--text-xs);
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
