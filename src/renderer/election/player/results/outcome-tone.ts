import type { RunResult, Verdict } from '#shared/election/run.ts'

export const properties = ['safety', 'liveness'] as const

export const verdictTones = { holds: 'good', violated: 'bad', unknown: 'warning' } as const satisfies Record<
  Verdict,
  string
>

export function outcomeTone({ safety, liveness, ending }: RunResult): 'good' | 'bad' | 'warning' {
  if (safety === 'violated' || liveness === 'violated') return 'bad'
  return ending === 'finished' ? 'good' : 'warning'
}
