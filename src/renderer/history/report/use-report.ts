import { watchDebounced } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowReactive, shallowRef, watch } from 'vue'
import { startJob } from '#renderer/shell/jobs.ts'
import { language } from '#renderer/shell/settings.ts'
import { createWording, t } from '#renderer/shell/wording.ts'
import { choiceIn, type Draft } from '#shared/history/draft.ts'
import { type Typeset, typesetReport } from '#shared/history/report.ts'
import { type Problem, ProblemError, toProblem } from '#shared/problem.ts'
import { renameField } from '#shared/settings/display.ts'
import type { Wording } from '#shared/wording.ts'
import { describe } from '../describe-run.ts'
import { useHistory } from '../history-store.ts'
import type { RunDescription } from '../run-view.ts'
import { viewOf } from '../run-views.ts'
import { compose, type PickedRun } from './compose.ts'

/** A PDF, with all that it was made from. */
export interface Edition {
  recipe: string
  pdf: Typeset
  runs: PickedRun[]
  words: Wording
}

interface LiveReport {
  picked: ComputedRef<PickedRun[]>
  /** The latest, which stays while the next is made. */
  edition: Ref<Edition | undefined>
  problem: Ref<Problem | undefined>
  isStale: ComputedRef<boolean>
  /** Waits until `edition` is that of the draft as it is now, and gives it. */
  current(): Promise<Edition>
}

const fieldLabels = new Map<unknown, string>([
  ['title', 'report.reportTitle'],
  ['authors', 'report.authors'],
  ['course', 'report.course'],
  ['sections.text', 'report.text'],
])

function withLabel(problem: Problem): Problem {
  const label = fieldLabels.get(problem.values?.field)
  return label ? renameField(problem, t(label)) : problem
}

/** One typesetting at a time in a window, since a second would cancel the first. */
let turn: Promise<unknown> = Promise.resolve()

/** Keeps a PDF in step with a draft. */
export function useReport(draft: Draft): LiveReport {
  const history = useHistory()
  const reportWords = createWording(() => draft.language ?? language.value)
  const entries = computed(() => draft.runIds.flatMap((id) => history.entries.find((entry) => entry.id === id) ?? []))
  const descriptions = shallowReactive(new Map<number, ComputedRef<RunDescription>>())

  async function loadRuns(): Promise<void> {
    const entry = entries.value.find(({ id }) => !descriptions.has(id))
    if (!entry) return
    const run = await history.load(entry)
    descriptions.set(run.id, descriptions.get(run.id) ?? computed(() => describe(run, reportWords)))
    return loadRuns()
  }

  const picked = computed(() =>
    entries.value.flatMap(({ id, job, name, ending }, index) => {
      const description = descriptions.get(id)?.value
      if (!description) return []
      return {
        id,
        ending,
        section: index + (draft.introduction.trim() ? 2 : 1),
        choice: choiceIn(draft, id),
        isElection: !!viewOf(job)?.route.startsWith('/election'),
        description: { ...description, title: name || description.title },
      }
    }),
  )

  const recipe = computed(() => {
    const { shownAt, deletedAt, sourcePaths, ...printed } = draft
    const runs = entries.value.map(({ id, name }) => [id, name])
    return JSON.stringify([printed, runs, reportWords.language, reportWords.rateUnit])
  })
  const edition = shallowRef<Edition>()
  const problem = shallowRef<Problem>()
  const isStale = computed(() => edition.value?.recipe !== recipe.value)

  async function make(): Promise<Edition> {
    await loadRuns()
    const spoken = reportWords.language
    const made = { recipe: recipe.value, runs: picked.value, words: createWording(() => spoken) }
    const report = await compose({ ...draft }, made.runs, made.words)
    const { result, problem } = await startJob(typesetReport, report, { keep: false })
    if (!result) throw ProblemError.from(withLabel(problem ?? { code: 'disconnected' }))
    return { ...made, pdf: result as Typeset }
  }

  function refresh(): Promise<unknown> {
    return (turn = turn.then(async () => {
      try {
        if (isStale.value) edition.value = await make()
        problem.value = undefined
      } catch (error) {
        problem.value = toProblem(error)
      }
    }))
  }

  async function current(): Promise<Edition> {
    await refresh()
    if (problem.value) throw ProblemError.from(problem.value)
    return edition.value && !isStale.value ? edition.value : current()
  }

  // A run that cannot be read fails the next typesetting too, which says why.
  watch(entries, () => loadRuns().catch(() => undefined))
  watchDebounced(recipe, refresh, { debounce: 400 })
  void refresh()
  return { picked, edition, problem, isStale, current }
}
