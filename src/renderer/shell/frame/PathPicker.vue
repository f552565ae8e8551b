<script setup lang="ts">
import { ArrowUp, File, Folder } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import UiButton from '#renderer/ui/UiButton.vue'
import UiDialog from '#renderer/ui/UiDialog.vue'
import UiNotice from '#renderer/ui/UiNotice.vue'
import UiProblem from '#renderer/ui/UiProblem.vue'
import UiText from '#renderer/ui/UiText.vue'
import { type Choice, type FolderListing, inspectPath, listFolder } from '#shared/files.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { call } from '../connection.ts'
import { t } from '../wording.ts'

const { choice, answer } = defineProps<{ choice: Choice; answer: (paths: string[]) => void }>()

const lastFolderKey = 'picker-folder'
const listing = shallowRef<FolderListing>()
const name = ref(choice.suggestedName ?? '')
const problem = shallowRef<Problem>()
const replacing = ref(false)

const wanted = (file: string): boolean =>
  choice.kind !== 'folder' &&
  (!choice.extensions?.length || choice.extensions.some((extension) => file.toLowerCase().endsWith(`.${extension}`)))
const entries = computed(() => listing.value?.entries.filter((entry) => entry.isFolder || wanted(entry.name)))
watch([name, listing], () => (replacing.value = false))

const report = (error: unknown): void => void (problem.value = toProblem(error))

async function browse(path?: string): Promise<void> {
  listing.value = await call(listFolder, { path })
  problem.value = undefined
  sessionStorage.setItem(lastFolderKey, listing.value.path)
}

async function pick(entry: FolderListing['entries'][number]): Promise<void> {
  if (entry.isFolder) await browse(`${listing.value?.path}${listing.value?.separator}${entry.name}`)
  else name.value = entry.name
}

async function confirm(): Promise<void> {
  await ready
  const { path, kind } = await call(inspectPath, { folder: listing.value?.path ?? '.', name: name.value.trim() })
  if (kind === 'folder' && choice.kind !== 'folder') {
    name.value = choice.suggestedName ?? ''
    return browse(path)
  }
  if (kind === 'file' && choice.kind === 'folder') throw new ProblemError('folder-is-file', { path })
  if (kind === 'absent' && choice.kind === 'file') throw new ProblemError('file-not-found', { path })
  if (kind === 'file' && choice.kind === 'save' && !replacing.value) replacing.value = true
  else answer([path])
}

const ready = browse(sessionStorage.getItem(lastFolderKey) ?? undefined).catch(() => browse().catch(report))
</script>

<template>
  <UiDialog :open="true" :title="choice.title" @update:open="answer([])">
    <form class="stack" @submit.prevent="confirm().catch(report)">
      <UiText v-model="name" :label="t('shell.picker.name')" :hint="t(`shell.picker.hints.${choice.kind}`)" />
      <div class="row">
        <UiButton
          small
          repeats
          :icon="ArrowUp"
          :label="t('shell.picker.up')"
          @click="browse(listing?.parent).catch(report)"
        />
        <span class="mono truncate">{{ listing?.path }}</span>
      </div>
      <ul>
        <li v-for="entry in entries" :key="`${listing?.path}/${entry.name}`">
          <button
            type="button"
            :aria-current="entry.name === name"
            @click="pick(entry).catch(report)"
            @dblclick="entry.isFolder || confirm().catch(report)"
          >
            <component :is="entry.isFolder ? Folder : File" aria-hidden="true" />{{ entry.name }}
          </button>
        </li>
        <li v-if="listing?.omitted" class="muted">{{ t('shell.picker.omitted', { count: listing.omitted }) }}</li>
      </ul>
      <UiProblem :problem="problem" />
      <UiNotice v-if="replacing" tone="warning">{{ t('shell.picker.exists', { name }) }}</UiNotice>
      <div class="row end">
        <UiButton @click="answer([])">{{ t('ui.cancel') }}</UiButton>
        <UiButton variant="primary" type="submit">{{ t(`shell.picker.${replacing ? 'replace' : 'choose'}`) }}</UiButton>
      </div>
    </form>
  </UiDialog>
</template>

<style scoped>
ul {
  height: 15rem;
  margin: 0;
  padding: var(--space-1);
  overflow: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  list-style: none;
}
li button {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1) var(--space-2);
  border: 0;
  border-radius: var(--radius-sm);
  background: none;
  text-align: left;
  outline-offset: -2px;
}
li button:hover {
  background: var(--sunken);
}
li button[aria-current='true'] {
  background: var(--accent-soft);
}
</style>
