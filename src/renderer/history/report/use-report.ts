import { watchDebounced } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue'
import { type Typeset, typesetReport } from '../../../shared/history/report.ts'
import { type Problem, ProblemError, toProblem } from '../../../shared/problem.ts'
import { useJob } from '../../platform/jobs.ts'
import { language } from '../../platform/settings.ts'
import { showError } from '../../platform/toasts.ts'
import { createWording, type Wording } from '../../platform/wording.ts'
import { describe, type LoadedRun, useHistory } from '../history-store.ts'
import { viewOf } from '../run-views.ts'
import { compose, type PickedRun } from './compose.ts'
import { useDraft } from './draft-store.ts'

interface LiveReport {
  reportWords: Wording
  picked: ComputedRef<PickedRun[]>
  /** The latest PDF, which stays while the next is made. */
  typeset: Ref<Typeset | undefined>
  problem: Ref<Problem | undefined>
  isStale: Ref<boolean>
  /** The PDF of the draft as it is now. */
  current(): Promise<Typeset>
}

/** Keeps a PDF in step with the draft. */
export function useReport(): LiveReport {
  const history = useHistory()
  const store = useDraft()
  const job = useJob(typesetReport, { keep: false })
  const reportWords = createWording(() => store.draft.language ?? language.value)

  // A deleted run stays in the draft, with its note, in case the deletion is undone.
  const entries = computed(() =>
    store.draft.runs.flatMap(({ id }) => history.entries?.find((entry) => entry.id === id) ?? []),
  )
  const loading = computed(() => Promise.all(entries.value.map(history.load)))
  const loaded = shallowRef<LoadedRun[]>([])
  async function takeLoaded(): Promise<void> {
    const runs = await loading.value
    const isSame = runs.length === loaded.value.length && runs.every((run) => loaded.value.includes(run))
    if (!isSame) loaded.value = runs
  }
  watch(entries, () => takeLoaded().catch(showError))
  const descriptions = computed(() => new Map(loaded.value.map((run) => [run.id, describe(run, reportWords)])))
  const picked = computed(() =>
    store.draft.runs.flatMap((choice) => {
      const [entry, description] = [entries.value.find(({ id }) => id === choice.id), descriptions.value.get(choice.id)]
      return entry && description
        ? {
            choice,
            isElection: !!viewOf(entry.job)?.route.startsWith('/election'),
            description: { ...description, title: entry.name || description.title },
          }
        : []
    }),
  )

  const typeset = shallowRef<Typeset>()
  const problem = shallowRef<Problem>()
  const isStale = shallowRef(true)
  let making: Promise<Typeset> | undefined

  async function make(): Promise<Typeset> {
    await takeLoaded()
    const { result, problem } = await job.start(await compose(store.draft, picked.value, reportWords))
    if (problem) throw ProblemError.from(problem)
    // No result means that a later version took its place.
    return result ?? current()
  }

  function current(): Promise<Typeset> {
    return (making ??= make())
  }

  async function refresh(): Promise<void> {
    const mine = current()
    const outcome = await mine.then(
      (pdf) => ({ pdf, problem: undefined }),
      (error: unknown) => ({ pdf: typeset.value, problem: toProblem(error) }),
    )
    if (mine !== making) return
    typeset.value = outcome.pdf
    problem.value = outcome.problem
    isStale.value = false
  }

  const recipe = computed(() =>
    JSON.stringify([
      store.draft,
      entries.value.map(({ id, name }) => [id, name]),
      reportWords.language,
      reportWords.rateUnit,
    ]),
  )
  watch(
    recipe,
    () => {
      making = undefined
      isStale.value = true
    },
    { flush: 'sync' },
  )
  watchDebounced(recipe, refresh, { debounce: 400 })
  void refresh()
  return { reportWords, picked, typeset, problem, isStale, current }
}
