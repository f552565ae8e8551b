/** The switches that `elect` and `sweep` share. Those not named here pass to the schema as they are. */
export interface ModelOptions {
  json?: boolean
  fifo: boolean
  slowLink?: number
  slowFactor?: number
}

/** Only what was typed, so that it can be laid over a saved scenario. */
export function settingsOf({ json: _json, fifo, ...typed }: ModelOptions): object {
  const slow = typed.slowLink !== undefined || typed.slowFactor !== undefined
  return { ...(slow && { delay: 'slow-link' }), ...(!fifo && { fifo }), ...typed }
}
