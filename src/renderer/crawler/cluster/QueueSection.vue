<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { useClipboard } from '@vueuse/core'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { showToast } from '#renderer/shell/toasts.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiSection from '#renderer/ui/UiSection.vue'
import UiText from '#renderer/ui/UiText.vue'
import { joinAddress, queueAddress, queueLabel, splitPassword, withPassword } from '#shared/crawler/queue-address.ts'
import { findProblem } from '#shared/validate.ts'
import { useCrawlForm } from '../crawl/form-store.ts'

const { queue, password } = storeToRefs(useCrawlForm())

const label = computed(() => queueLabel(queue.value))
const problem = computed(() => (queue.value.trim() ? findProblem(queueAddress, queue.value) : undefined))

const commandFor = (address: string): string => `ringside worker --queue ${address} --out pictures`
const command = computed(() => commandFor(joinAddress(queue.value, !!password.value, t('cluster.form.passwordWord'))))
const { copy } = useClipboard({ legacy: true })

async function copyCommand(): Promise<void> {
  await copy(commandFor(withPassword(queue.value.trim(), password.value)))
  showToast(t(password.value ? 'cluster.form.copiedWithPassword' : 'cluster.form.copied'))
}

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
      :label="t('crawl.settings.queue.label')"
      :hint="label ? t('cluster.form.perMachine') : t('crawl.settings.queue.hint')"
      :error="problem && words.problem(problem)"
      placeholder="redis://localhost:6379"
      mono
    />
    <UiText v-model="password" :label="t('cluster.form.password')" type="password" />
    <template v-if="label">
      <p class="small muted">
        {{
          password
            ? t('cluster.form.joinWithPassword', { word: t('cluster.form.passwordWord') })
            : t('cluster.form.join')
        }}
        <span class="mono command">{{ command }}</span>
      </p>
      <UiButton small :icon="Copy" @click="copyCommand">{{ t('cluster.form.copy') }}</UiButton>
    </template>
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
