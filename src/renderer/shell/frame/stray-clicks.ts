import { useEventListener } from '@vueuse/core'

const controlAt = ({ target }: MouseEvent): Element | null =>
  target instanceof Element ? target.closest('button, a, label, input, summary') : null

/** The first click of a double click may close a dialog or change a list. The second must not press what that uncovers. */
export function ignoreStrayClicks(): void {
  let first: Element | null = null
  let isStray = false

  function aim(event: MouseEvent): void {
    const control = controlAt(event)
    if (event.detail < 2) first = control
    isStray = control !== null && control !== first
  }

  function press(event: MouseEvent): void {
    if (!isStray || event.detail < 2) return
    event.preventDefault()
    event.stopPropagation()
  }

  useEventListener('mousedown', aim, { capture: true })
  useEventListener(['click', 'dblclick'], press, { capture: true })
}
