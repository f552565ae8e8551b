import { defineStore } from 'pinia'
import { computed, markRaw, shallowRef, toRaw, watch } from 'vue'
import { latestVersion, offerAlgorithm } from '#renderer/election/common/own-algorithms.ts'
import { useUndo } from '#renderer/election/common/undo.ts'
import { useForm } from '#renderer/shell/forms.ts'
import { t } from '#renderer/shell/wording.ts'
import type { AlgorithmChoice } from '#shared/election/algorithm-choice.ts'
import { Replay } from '#shared/election/replay/replay.ts'
import {
  type Choice,
  type Scenario,
  type ScenarioInput,
  scenarioSchema,
  sideBySide,
  type Steering,
} from '#shared/election/scenario.ts'
import { isSameJson } from '#shared/json.ts'
import { validate } from '#shared/validate.ts'
import { branchAt } from './branch.ts'
import { usePanels } from './panels.ts'
import { usePlayback } from './playback.ts'
import { useRuns } from './runs.ts'
import type { Selection } from './selection.ts'
import { editedSetup, lossBetween, opening, type Setup, sourcesOf, unchosen } from './setup.ts'
import { type ShownRun, showRun } from './shown-run.ts'
import { Timeline } from './timeline.ts'

const beginning = { run: 0, step: 0 }

export const usePlayer = defineStore('player', () => {
  const selection = shallowRef<Selection>()
  const pointedMessage = shallowRef<number>()
  const focus = shallowRef(0)
  const kept = useForm('player', { setup: opening })
  const setup = computed(() => toRaw(kept.value.setup))
  /** The set-up that the runs follow. */
  let followed = setup.value
  /** The step to show when the next results arrive. */
  let landing = beginning

  const handedOver = shallowRef<unknown>()
  const runs = useRuns(setup, ({ scenario }) => (handedOver.value = scenario))
  const form = computed(() => runs.scenarios[0])
  const rival = computed(() => runs.scenarios.at(1)?.algorithm)
  const timeline = computed(
    () => new Timeline(runs.results.filter(({ trace }) => trace).map((result) => markRaw(new Replay(result)))),
  )
  const playback = usePlayback(
    timeline,
    computed(() => !runs.fresh),
  )
  const shownRuns = computed(() => {
    const shown = timeline.value
    return shown.replays.map((replay, run) => showRun(run, replay, () => shown.stepOf(run, playback.position)))
  })
  /** The one that the details and the diagram show. */
  const focusedRun = computed(() => shownRuns.value.at(focus.value) ?? shownRuns.value.at(0))

  /** The ids and initiators as lists, to change one of them. */
  const ring = computed(() => {
    const { ids, initiators } = form.value
    const dealt = runs.results.at(0)?.ring ?? { ids: [], initiators: [] }
    return {
      ids: Array.isArray(ids) ? ids : dealt.ids,
      initiators: Array.isArray(initiators) ? initiators : dealt.initiators,
    }
  })

  watch(
    timeline,
    (shown, before) => {
      playback.seek(shown.positionOf(landing.run, landing.step))
      const reshaped = shown.replays.at(0)?.size !== before?.replays.at(0)?.size
      if (reshaped || (selection.value && 'side' in selection.value)) selection.value = undefined
      pointedMessage.value = undefined
    },
    { immediate: true, flush: 'sync' },
  )
  watch(
    () =>
      runs.fresh &&
      timeline.value.length > 0 &&
      (playback.playing || playback.position === timeline.value.length) &&
      runs.results,
    (watched) => watched && runs.keep(),
    { flush: 'post' },
  )

  function show(next: Setup, { at = beginning, typed = false } = {}): void {
    landing = at
    kept.value.setup = followed = next
    runs.follow(typed)
    if (runs.fresh) playback.seek(timeline.value.positionOf(at.run, at.step))
  }

  function restart(...change: Parameters<typeof show>): void {
    playback.pause()
    show(...change)
  }

  const changes = useUndo(
    'player',
    () => ({ setup: setup.value, at: { run: focusedRun.value?.index ?? 0, step: focusedRun.value?.step ?? 0 } }),
    ({ setup: earlier, at }) => restart(earlier, { at }),
  )

  function record(next: Setup, field?: string): void {
    const loss = lossBetween(setup.value, next)
    if (!isSameJson(setup.value, next)) changes.record({ field, loss: loss && t(`player.changes.${loss}`) })
  }

  function edit(change: Partial<Scenario>): void {
    const scenario = { ...form.value, ...change, ...unchosen }
    if (Array.isArray(scenario.ids)) scenario.size = scenario.ids.length
    const next = editedSetup(setup.value, scenario, rival.value)
    record(next, Object.keys(change)[0])
    restart(next, { typed: true })
  }

  function compareWith(other: AlgorithmChoice | undefined): void {
    const next = { ...editedSetup(setup.value, form.value, other), lesson: setup.value.lesson }
    record(next)
    restart(next)
  }

  /** Source code that is not `trusted` waits for the user's word. */
  function open(
    { beside, ...input }: ScenarioInput & { beside?: Steering },
    { trusted, lesson }: { trusted?: boolean; lesson?: string } = {},
  ): void {
    const scenarios = sideBySide(validate(scenarioSchema, input), beside)
    const next = {
      scenarios,
      lesson,
      untouched: !!lesson,
      foreign: (!trusted && sourcesOf(scenarios).length > 0) || undefined,
    }
    if (!isSameJson(setup.value, next))
      changes.record({ loss: setup.value.untouched ? undefined : t('player.changes.replaced') })
    selection.value = undefined
    restart(next)
  }

  watch(handedOver, (scenario) => scenario && open(scenario as ScenarioInput, { trusted: true }), {
    immediate: true,
    flush: 'sync',
  })
  // Another window's changes.
  watch(setup, (next) => isSameJson(next, followed) || restart(next, { typed: true }))
  runs.follow()

  /** Goes to a position; one that is asked for while the run is being worked out is reached when it arrives. */
  function seek(position: number): void {
    playback.pause()
    if (runs.busy) landing = { run: 0, step: position }
    else playback.seek(position)
  }

  function step(by: 1 | -1): void {
    const { length, loopsBackTo } = timeline.value
    const from = runs.busy ? landing.step : playback.position
    seek(Math.max(0, (by > 0 && from === length ? (loopsBackTo ?? from) : from) + by))
  }

  function play(): void {
    if (!runs.busy && playback.position === timeline.value.length) playback.seek(0)
    playback.play()
  }

  const goTo = ({ index }: ShownRun, target: number): void => seek(timeline.value.positionOf(index, target))

  /** Takes `choice` as the next step, in place of what came next. */
  function branch({ index: run, replay, step: from }: ShownRun, choice: Choice): void {
    if (!runs.fresh) return
    const wakes = 'deliver' in choice && shownRuns.value[run].processes[choice.deliver - 1].role === 'waiting'
    const next = {
      ...setup.value,
      untouched: false,
      scenarios: runs.scenarios.with(run, branchAt(replay, from, choice)),
    }
    const dropsLater = replay.trace.manual.some((step) => step > from)
    changes.record({ loss: dropsLater ? t('player.changes.steps') : undefined })
    focus.value = run
    show(next, { at: { run, step: from + (wakes ? 2 : 1) } })
  }

  function select({ index }: ShownRun, part?: Selection): void {
    focus.value = index
    selection.value = part
  }

  /** Runs what was waiting to be asked for. An algorithm that came in a file then joins the user's own. */
  function start(): void {
    for (const { algorithm } of runs.scenarios)
      if (typeof algorithm !== 'string' && latestVersion(algorithm) === algorithm) offerAlgorithm(algorithm)
    if (setup.value.foreign) show({ ...setup.value, foreign: undefined })
    runs.start()
  }

  return {
    runs,
    playback,
    panels: usePanels(computed(() => shownRuns.value.length > 1)),
    form,
    rival,
    ring,
    lesson: computed(() => setup.value.lesson),
    changes,
    timeline,
    shownRuns,
    focusedRun,
    selection,
    pointedMessage,
    edit,
    open,
    compareWith,
    start,
    play,
    seek,
    step,
    goTo,
    branch,
    select,
  }
})
