import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { onCommand } from '../../../platform/commands.ts'
import { presenting } from '../../../platform/presentation.ts'
import { usePlayer } from '../state/store.ts'

export type Control = 'toggle' | 'back' | 'forward' | 'start' | 'end' | 'previousPhase' | 'nextPhase' | 'present'

const keys: Record<string, Control | undefined> = {
  ' ': 'toggle',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  Home: 'start',
  End: 'end',
  n: 'nextPhase',
  p: 'previousPhase',
  f: 'present',
  // A clicker's start button, which would make a browser reload.
  F5: 'present',
}

/** Clickers send one of these pairs. Outside a presentation they scroll. */
const clickerKeys: typeof keys = {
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
    const { lane } = player
    if (lane) player.goTo(lane, lane.replay[way](lane.step))
  }
  return {
    toggle: () => (player.playback.playing ? player.playback.pause() : player.play()),
    back: () => player.step(-1),
    forward: () => player.step(1),
    start: () => player.seek(0),
    end: () => player.seek(Infinity),
    previousPhase: toPhase('previousPhase'),
    nextPhase: toPhase('nextPhase'),
    present: () => present(!presenting.value),
  }
}

/** Whether the focused element has a use of its own for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null
  if (within('dialog, [role=menu], textarea, input:is([type=text], [type=number], :not([type]))')) return true
  if (presenting.value) return false
  return within('select, input:not([type=range]), [role=tab], pre') || (key === ' ' && within('button, summary'))
}

/** The keyboard and presentation mode, for as long as the screen shows. */
export function useShortcuts(): void {
  const player = usePlayer()
  const controls = playerControls()
  useEventListener('keydown', (event) => {
    const control = (presenting.value ? clickerKeys[event.key] : undefined) ?? keys[event.key]
    if (!control || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return
    if (!player.lane && control !== 'present') return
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
