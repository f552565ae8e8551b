import { onScopeDispose } from 'vue'
import { commands } from './connection.ts'

/** Lets the visible screen answer Save (Ctrl+S) or Presentation, from the native menu or the keyboard. */
export function onCommand(name: 'save' | 'present', handle: () => unknown): void {
  onScopeDispose(commands.on((command) => command.name === name && handle()).off)
}
