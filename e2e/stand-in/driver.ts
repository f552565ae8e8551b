/** The test is the parent process: it hears what the app does to the system, and plays the system's part. */
export function tell(event: string, detail?: unknown): void {
  process.send?.({ event, detail })
}

// One listener for each order.
process.setMaxListeners(50)

export function obey<Detail>(order: string, act: (detail: Detail) => unknown): void {
  process.on('message', (message: { order: string; detail: Detail }) => message.order === order && act(message.detail))
}

export function cancellable(): { preventDefault(): void; defaultPrevented: boolean } {
  const event = { defaultPrevented: false, preventDefault: () => void (event.defaultPrevented = true) }
  return event
}
