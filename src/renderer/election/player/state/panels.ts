import { computed, markRaw, proxyRefs, reactive, type Ref } from 'vue'
import { presenting } from '#renderer/shell/presentation.ts'

/** Whether each of the panels around the rings is open. */
export type Panels = Record<'diagram' | 'details', boolean>

/** A presentation starts with the rings as large as they can be. Each mode remembers what the user opened in it. */
export function usePanels(sideBySide: Readonly<Ref<boolean>>): Panels {
  const modes = reactive({
    working: { diagram: true, details: true },
    presentingOne: { diagram: false, details: true },
    presentingTwo: { diagram: false, details: false },
  })
  const mode = computed(
    () => modes[presenting.value ? (sideBySide.value ? 'presentingTwo' : 'presentingOne') : 'working'],
  )
  const panel = (name: keyof Panels): Ref<boolean> =>
    computed({ get: () => mode.value[name], set: (open) => (mode.value[name] = open) })
  return proxyRefs(markRaw({ diagram: panel('diagram'), details: panel('details') }))
}
