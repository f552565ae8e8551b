import { computed, type ComputedRef, type Ref, ref } from 'vue'
import { words } from '#renderer/shell/wording.ts'
import type { RunEntry } from '#shared/history/runs.ts'
import { useHistory } from './history-store.ts'
import { isInPeriod, type Period } from './periods.ts'
import { withoutAccents } from './run-labels.ts'
import { viewOf } from './run-views.ts'

/** The screens that make runs, as their routes name them. */
export const runKinds = ['player', 'complexity', 'editor', 'grading', 'crawl', 'lab'] as const

export interface RunFilter {
  search: string
  kind: (typeof runKinds)[number] | 'any'
  period: Period
}

const fold = (text: string): string =>
  withoutAccents(text)
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase()

export function useRunFilter(): { filter: Ref<RunFilter>; listed: ComputedRef<RunEntry[]> } {
  const history = useHistory()
  const filter = ref<RunFilter>({ search: '', kind: 'any', period: 'any' })

  function textOf({ id, captions, ending }: RunEntry): string {
    const caption = captions?.[words.language]
    const howItEnded = ending === 'done' ? '' : words.t(`ui.status.${ending}`)
    return fold([history.labelOf(id), caption?.title, caption?.headline, howItEnded].join(' '))
  }

  const listed = computed(() => {
    const { search, kind, period } = filter.value
    const wanted = fold(search).split(/\s+/).filter(Boolean)
    const now = new Date()
    return history.entries.filter(
      (entry) =>
        (kind === 'any' || viewOf(entry.job)?.route.split('/')[2] === kind) &&
        isInPeriod(entry.endedAt, period, now) &&
        wanted.every((word) => textOf(entry).includes(word)),
    )
  })
  return { filter, listed }
}
