<script setup lang="ts" generic="Value extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import type { Option } from './option.ts'

/** Each tab's content is the slot named after its value. Only the chosen one is mounted. */
defineProps<{ label: string; tabs: readonly (Option<Value> & { count?: string })[] }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <TabsRoot v-model="chosen" class="tabs">
    <div class="row head">
      <TabsList class="list" :aria-label="label">
        <TabsTrigger v-for="tab in tabs" :key="tab.value" class="row tab" :value="tab.value" :disabled="tab.disabled">
          <component :is="tab.icon" v-if="tab.icon" aria-hidden="true" />{{ tab.label }}
          <span v-if="tab.count" class="count figures">{{ tab.count }}</span>
        </TabsTrigger>
      </TabsList>
      <slot name="actions" />
    </div>
    <TabsContent v-for="tab in tabs" :key="tab.value" class="panel" :value="tab.value"
      ><slot :name="tab.value"
    /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.head {
  flex: none;
  padding: 0 var(--space-2);
  border-bottom: 1px solid var(--border);
}
.list {
  display: flex;
  flex: 1;
  overflow-x: auto;
}
.tab {
  flex: none;
  height: 2.6rem;
  padding: 0 0.7rem;
  border: 0;
  border-block: 2px solid transparent;
  background: none;
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 550;
  outline-offset: -4px;
}
.tab[data-state='active'] {
  border-bottom-color: var(--accent);
  color: var(--accent-text);
}
.count {
  padding: 0 0.5em;
  border-radius: 1em;
  background: var(--sunken);
  font-size: var(--text-xs);
}
.panel[data-state='active'] {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  outline-offset: -2px;
}
</style>
