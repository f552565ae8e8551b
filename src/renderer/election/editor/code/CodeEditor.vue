<script setup lang="ts">
import { isolateHistory } from '@codemirror/commands'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import type { Line } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { words } from '#renderer/shell/wording.ts'
import { lineOfProblem } from '#shared/election/verifier/verify-view.ts'
import type { Problem } from '#shared/problem.ts'
import type { SourceDocument } from '../files/document.ts'
import { currentSurroundings, stateOf, surroundings } from './editor-state.ts'

/** Edits `file.text`, and follows changes made to it elsewhere. */
const props = defineProps<{ file: SourceDocument; problem?: Problem }>()

const host = useTemplateRef('host')
const view = new EditorView({ state: stateOf(props.file) })

const lineAt = (number: number): Line => view.state.doc.line(Math.min(number, view.state.doc.lines))
const firstWordOf = (line: Line): number => line.to - line.text.trimStart().length

/** One step that can be undone. It spans only what differs, so that the cursor and the scroll stay. */
function takeText(text: string): void {
  const shown = view.state.doc.toString()
  if (shown === text) return
  const shared = Math.min(shown.length, text.length)
  let [from, tail] = [0, 0]
  while (from < shared && shown[from] === text[from]) from++
  while (from + tail < shared && shown.at(-1 - tail) === text.at(-1 - tail)) tail++
  const changes = { from, to: shown.length - tail, insert: text.slice(from, text.length - tail) }
  view.dispatch({ changes, annotations: isolateHistory.of('full') })
}

function diagnosticsOf(problem?: Problem): Diagnostic[] {
  const number = lineOfProblem(problem)
  if (!problem || !number) return []
  const line = lineAt(number)
  return [{ from: firstWordOf(line), to: line.to, severity: 'error', message: words.problem(problem) }]
}

function showFile(file: SourceDocument, before?: SourceDocument): void {
  if (before) view.setState(stateOf(file))
  takeText(file.text)
  view.dispatch({ effects: surroundings.reconfigure(currentSurroundings()), scrollIntoView: true })
}

watch(() => props.file, showFile, { immediate: true })
watch(
  [() => props.file, () => props.file.text, () => props.problem, () => words.language],
  ([, text, problem]) => {
    takeText(text)
    view.dispatch(setDiagnostics(view.state, diagnosticsOf(problem)))
  },
  { immediate: true, flush: 'post' },
)
watch(currentSurroundings, (extension) => view.dispatch({ effects: surroundings.reconfigure(extension) }))

onMounted(() => host.value?.append(view.dom))
onBeforeUnmount(() => view.destroy())

defineExpose({
  goToLine(number: number): void {
    const anchor = firstWordOf(lineAt(number))
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
    view.focus()
  },
})
</script>

<template>
  <div ref="host" class="grow" />
</template>
