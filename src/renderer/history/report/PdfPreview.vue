<script setup lang="ts">
import { getDocument, GlobalWorkerOptions, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs'
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url'
import { onBeforeUnmount, onWatcherCleanup, useTemplateRef, watch } from 'vue'
import { showError } from '#renderer/shell/toasts.ts'
import { t } from '#renderer/shell/wording.ts'

const props = defineProps<{ base64: string }>()
const pages = useTemplateRef('pages')
const maxShown = 20

GlobalWorkerOptions.workerPort ??= new Worker(workerUrl, { type: 'module' })
const worker = PDFWorker.create({ port: GlobalWorkerOptions.workerPort })
onBeforeUnmount(() => worker.destroy())

async function draw(base64: string, signal: AbortSignal): Promise<void> {
  const task = getDocument({ data: Uint8Array.fromBase64(base64), worker })
  const pdf = await task.promise
  const count = Math.min(pdf.numPages, maxShown)
  for (let number = 1; number <= count && !signal.aborted; number++) {
    const page = await pdf.getPage(number)
    const viewport = page.getViewport({ scale: 2 })
    const canvas = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
      role: 'img',
      ariaLabel: t('report.page', { number }),
    })
    await page.render({ canvas, viewport }).promise
    if (signal.aborted || !pages.value) break
    // Page by page over the old ones, so that the view neither blinks nor jumps.
    const old = pages.value.children[number - 1]
    if (old) old.replaceWith(canvas)
    else pages.value.append(canvas)
    while (pages.value.children.length > count) pages.value.lastChild?.remove()
  }
  await task.destroy()
}

watch(
  () => props.base64,
  (base64) => {
    const superseded = new AbortController()
    onWatcherCleanup(() => superseded.abort())
    draw(base64, superseded.signal).catch((error: unknown) => superseded.signal.aborted || showError(error))
  },
  { immediate: true },
)
</script>

<template>
  <div ref="pages" class="stack pages" />
</template>

<style scoped>
.pages {
  flex: none;
  align-items: center;
}
.pages :deep(canvas) {
  width: min(100%, 54rem);
  border: 1px solid var(--border);
  border-radius: var(--radius-sm);
  box-shadow: var(--shadow);
}
</style>
