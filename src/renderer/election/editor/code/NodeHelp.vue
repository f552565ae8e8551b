<script setup lang="ts">
import { t } from '#renderer/shell/wording.ts'
import { nodeMembers } from './completion.ts'

const entries = [
  { code: 'init(node)', key: 'editor.handlers.init' },
  { code: 'start(state, node)', key: 'editor.handlers.start' },
  { code: 'receive(state, message, node, from)', key: 'editor.handlers.receive' },
  ...Object.entries(nodeMembers).map(([name, detail]) => ({
    code: `node.${name}${detail}`,
    key: `editor.node.${name}`,
  })),
]
</script>

<template>
  <p class="small">{{ t('editor.handlers.rules') }}</p>
  <dl class="stack small">
    <div v-for="{ code, key } in entries" :key>
      <dt class="mono">{{ code }}</dt>
      <dd class="muted">{{ t(key) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dt {
  color: var(--accent-text);
  font-weight: 600;
}
</style>
