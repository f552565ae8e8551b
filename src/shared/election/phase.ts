/** The number in a state's `phase` field, or 0 where it has none. */
export function declaredPhase(state: unknown): number {
  const phase = (state as { phase?: unknown } | null | undefined)?.phase
  return typeof phase === 'number' && Number.isFinite(phase) ? phase : 0
}
