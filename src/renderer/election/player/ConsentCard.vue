<script setup lang="ts">
import { Play } from '@lucide/vue'
import { t, words } from '#renderer/shell/wording.ts'
import UiButton from '#renderer/ui/UiButton.vue'
import UiCard from '#renderer/ui/UiCard.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import { titleOf } from '#shared/election/algorithm-choice.ts'
import { usePlayer } from './state/store.ts'

const player = usePlayer()
</script>

<template>
  <UiCard class="grow" :title="player.runs.scenarios.map(({ algorithm }) => titleOf(algorithm, words)).join(' · ')">
    <div class="stack grow">
      <UiNotice tone="warning">
        {{ t('player.consent.text') }}
        <template #actions>
          <UiButton variant="primary" :icon="Play" @click="player.start">{{ t('player.consent.run') }}</UiButton>
        </template>
      </UiNotice>
      <pre class="grow" tabindex="0">{{ player.runs.unapproved }}</pre>
    </div>
  </UiCard>
</template>

<style scoped>
pre {
  margin: 0;
  padding: var(--space-3);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
