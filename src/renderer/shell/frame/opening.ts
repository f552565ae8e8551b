import { useEventListener } from '@vueuse/core'
import { onMounted, type Ref, shallowRef } from 'vue'
import { ProblemError } from '#shared/problem.ts'
import { commands, isDesktop } from '../connection.ts'
import { choosePath, droppedFile, fileAtPath, type OpenedFile } from '../files.ts'
import { showError } from '../toasts.ts'
import { t } from '../wording.ts'
import { currentScreen, homeOf, router, screens } from './router.ts'

const extensions = [...new Set(screens.flatMap((screen) => screen.opens?.extensions ?? []))]

const mounted = Promise.withResolvers<void>()

async function openFile(file: OpenedFile): Promise<void> {
  const extension = file.name.split('.').pop()?.toLowerCase() ?? ''
  // The visible screen has the first say: a list dropped on the lab stays there.
  const screen = [currentScreen(), ...screens].find((candidate) => candidate?.opens?.extensions.includes(extension))
  if (!screen)
    throw new ProblemError('file-kind-unknown', {
      name: file.name,
      kinds: extensions.map((known) => `.${known}`).join(', '),
    })
  await screen.opens?.open(file)
  if (screen !== currentScreen()) await router.push(homeOf(screen))
}

async function openInTurn(files: OpenedFile[]): Promise<void> {
  for (const file of files) await openFile(file).catch(showError)
}

export async function chooseAndOpen(): Promise<void> {
  const path = await choosePath({ kind: 'file', title: t('shell.open'), extensions })
  if (path) await openFile(fileAtPath(path))
}

// Heard from the start, since the file that launched the app is announced before the shell mounts.
commands.on(async (command) => {
  await mounted.promise
  if (command.name === 'open') chooseAndOpen().catch(showError)
  if (command.name === 'open-path') openFile(fileAtPath(command.path)).catch(showError)
  if (command.name === 'go') void router.push(command.route)
})

/** Follows the menu's shortcuts in a browser, and dropped files. */
export function useOpening(): { dragging: Ref<boolean> } {
  onMounted(mounted.resolve)
  useEventListener('keydown', (event) => {
    const name = ({ o: 'open', s: 'save' } as const)[event.key]
    if (isDesktop || !name || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    void commands.trigger({ name })
  })

  const dragging = shallowRef(false)
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false
  useEventListener('dragover', (event) => {
    dragging.value = carriesFiles(event)
    if (dragging.value) event.preventDefault()
  })
  useEventListener('dragleave', (event) => (dragging.value &&= event.relatedTarget !== null))
  useEventListener(
    'drop',
    (event) => {
      dragging.value = false
      const files = [...(event.dataTransfer?.files ?? [])].map(droppedFile)
      if (files.length === 0) return
      event.preventDefault()
      event.stopPropagation()
      void openInTurn(files)
    },
    { capture: true },
  )
  return { dragging }
}
