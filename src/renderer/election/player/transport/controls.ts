import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { onCommand } from '#renderer/shell/connection.ts'
import { presenting } from '#renderer/shell/presentation.ts'
import { usePlayer } from '../state/store.ts'

export type Control =
  | 'toggle'
  | 'back'
  | 'forward'
  | 'start'
  | 'end'
  | 'previousPhase'
  | 'nextPhase'
  | 'present'
  | 'first'
  | 'second'
  | 'diagram'
  | 'details'

const keys: Record<string, Control | undefined> = {
  ' ': 'toggle',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  Home: 'start',
  End: 'end',
  n: 'nextPhase',
  p: 'previousPhase',
  f: 'present',
  d: 'diagram',
  1: 'first',
  2: 'second',
  // A clicker's start button, which would make a browser reload.
  F5: 'present',
}

/** Clickers send one of the pairs of keys, which scroll outside a presentation. */
const presentationKeys: typeof keys = {
  c: 'details',
  PageUp: 'back',
  PageDown: 'forward',
  ArrowUp: 'back',
  ArrowDown: 'forward',
  Escape: 'present',
}

function present(on: boolean): void {
  presenting.value = on
  // Where full screen is refused, large type in the window will do.
  if (on) document.documentElement.requestFullscreen().catch(() => {})
  else if (document.fullscreenElement) void document.exitFullscreen()
}

export function playerControls(): Record<Control, () => void> {
  const player = usePlayer()
  const toPhase = (way: 'nextPhase' | 'previousPhase') => (): void => {
    const run = player.focusedRun
    if (run) player.goTo(run, run.replay[way](run.step))
  }
  const follow = (index: number) => (): void => {
    const run = player.shownRuns.at(index)
    if (run && run !== player.focusedRun) player.select(run)
  }
  return {
    toggle: () => (player.playback.playing ? player.playback.pause() : player.play()),
    back: () => player.step(-1),
    forward: () => player.step(1),
    start: () => player.seek(0),
    end: () => player.seek(Infinity),
    previousPhase: toPhase('previousPhase'),
    nextPhase: toPhase('nextPhase'),
    first: follow(0),
    second: follow(1),
    diagram: () => (player.panels.diagram = !player.panels.diagram),
    details: () => (player.panels.details = !player.panels.details),
    present: () => present(!presenting.value),
  }
}

/** Letters in either case, and digits by their place, since a French keyboard needs Shift for them. */
function keyOf({ key, code }: KeyboardEvent): string {
  return /^Digit(\d)$/.exec(code)?.[1] ?? (key.length === 1 ? key.toLowerCase() : key)
}

/** Whether the focused element has a use of its own for the key. */
function isTaken(target: EventTarget | null, key: string): boolean {
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null
  if (within('dialog, [role=menu], textarea, input:is([type=text], [type=number], :not([type]))')) return true
  // A list would take a letter or a digit as the start of an option, and F would choose an algorithm.
  if (presenting.value || /^(\w|F5)$/.test(key)) return false
  return within('select, input:not([type=range]), [role=tab], pre') || (key === ' ' && within('button, summary'))
}

/** The keyboard and presentation mode, for as long as the screen shows. */
export function useShortcuts(): void {
  const player = usePlayer()
  const controls = playerControls()
  useEventListener('keydown', (event) => {
    const key = keyOf(event)
    const control = (presenting.value ? presentationKeys[key] : undefined) ?? keys[key]
    if (!control || event.ctrlKey || event.metaKey || event.altKey || isTaken(event.target, key)) return
    if (!player.focusedRun && control !== 'present') return
    event.preventDefault()
    controls[control]()
  })
  useEventListener(document, 'fullscreenchange', () => (presenting.value &&= document.fullscreenElement !== null))
  onCommand('present', controls.present)
  onScopeDispose(() => {
    player.playback.pause()
    if (presenting.value) present(false)
  })
}
