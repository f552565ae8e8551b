<script setup lang="ts">
import { refDebounced, useWindowFocus } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { call } from '#renderer/shell/connection.ts'
import { t, words } from '#renderer/shell/wording.ts'
import UiText from '#renderer/ui/UiText.vue'
import { type ListColumn, listColumnCall, type ListSource } from '#shared/crawler/list.ts'
import { type Problem, toProblem } from '#shared/problem.ts'

/** The field that chooses a table's column. It says which one a run would read, or why none can be. */
const { source } = defineProps<{ source: ListSource }>()
const column = defineModel<string>()

/** More than is read to find a list's layout. */
const sampleCharacters = 200_000
const columnProblems = ['list-several-columns', 'list-unknown-column']

const found = shallowRef<{ column?: ListColumn; problem?: Problem }>({})
const settled = refDebounced(
  computed(() => JSON.stringify(sampleOf(source))),
  250,
)

function sampleOf(list: ListSource): ListSource {
  return list.kind === 'text' ? { ...list, text: list.text.slice(0, sampleCharacters) } : list
}

// A file may have been edited while the window was in the background.
watch(
  [settled, useWindowFocus()],
  async ([sample]) => {
    const answer = await call(listColumnCall, JSON.parse(sample)).catch((error) => ({ problem: toProblem(error) }))
    if (sample === settled.value) found.value = answer
  },
  { immediate: true },
)

const hint = computed(() => {
  const taken = found.value.column
  return taken && t(taken.header ? 'crawl.source.takenNamed' : 'crawl.source.taken', { ...taken })
})
// A list's other problems are not this field's, and a start reports them.
const error = computed(() => {
  const { problem } = found.value
  return problem && columnProblems.includes(problem.code) ? words.problem(problem) : undefined
})
</script>

<template>
  <UiText
    v-model="column"
    class="column"
    :label="t('crawl.source.column')"
    :placeholder="t('crawl.source.anyColumn')"
    :hint
    :error
  />
</template>

<style scoped>
.column {
  overflow-wrap: anywhere;
}
</style>
