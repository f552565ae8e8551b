import { defineStore } from 'pinia'
import { computed, markRaw, shallowRef, watch } from 'vue'
import type { AlgorithmChoice } from '../../../../shared/election/algorithm-choice.ts'
import { branchAt } from '../../../../shared/election/replay/branch.ts'
import { Replay } from '../../../../shared/election/replay/replay.ts'
import { type Choice, type Scenario, type ScenarioInput, scenarioSchema } from '../../../../shared/election/scenario.ts'
import { validate } from '../../../../shared/validate.ts'
import { showToast } from '../../../platform/toasts.ts'
import { t } from '../../../platform/wording.ts'
import { latestVersion, offerAlgorithm } from '../../common/own-algorithms.ts'
import { createLane, type Lane } from './lane.ts'
import { usePanels } from './panels.ts'
import { usePlayback } from './playback.ts'
import { type ChangeOptions, useRuns } from './runs.ts'
import type { Selection } from './selection.ts'
import { Timeline } from './timeline.ts'

const opening: ScenarioInput = { algorithm: 'chang-roberts', size: 8, seed: 1 }

/** Steps chosen by hand make sense only in the run that they were chosen in. */
const unchosen = { choices: [], loopFrom: undefined, initDraws: undefined } satisfies Partial<Scenario>

const paired = (scenario: Scenario, other?: AlgorithmChoice): Scenario[] =>
  other ? [scenario, { ...scenario, ...unchosen, algorithm: other }] : [scenario]

export const usePlayer = defineStore('player', () => {
  const selection = shallowRef<Selection>()
  const pointedMessage = shallowRef<number>()
  const focus = shallowRef(0)
  const lesson = shallowRef<string>()
  /** The step to show when the next results arrive. */
  let landing = { run: 0, step: 0 }

  const runs = useRuns(validate(scenarioSchema, opening), () => {
    landing = { run: 0, step: 0 }
    lesson.value = selection.value = undefined
  })
  const form = computed(() => runs.scenarios[0])
  const rival = computed(() => runs.scenarios.at(1)?.algorithm)
  const timeline = computed(
    () => new Timeline(runs.results.filter(({ trace }) => trace).map((result) => markRaw(new Replay(result)))),
  )
  const playback = usePlayback(
    timeline,
    computed(() => !runs.fresh),
  )
  const lanes = computed(() => {
    const shown = timeline.value
    return shown.replays.map((replay, run) => createLane(run, replay, () => shown.stepOf(run, playback.position)))
  })
  /** The one that the details and the diagram show. */
  const lane = computed(() => lanes.value.at(focus.value) ?? lanes.value.at(0))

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

  function restart(scenarios: Scenario[], options: ChangeOptions = {}): void {
    playback.pause()
    landing = { run: 0, step: 0 }
    runs.change(scenarios, options)
  }

  function offerChoicesBack(): void {
    const { scenarios, unapproved } = runs
    if (scenarios.every(({ choices }) => choices.length === 0)) return
    const run = (): void => restart(scenarios, { foreign: unapproved !== undefined })
    showToast(t('player.adversary.forgotten'), { label: t('player.adversary.undo'), run })
  }

  function edit(change: Partial<Scenario>): void {
    const scenario = { ...form.value, ...change, ...unchosen }
    offerChoicesBack()
    lesson.value = undefined
    if (Array.isArray(scenario.ids)) scenario.size = scenario.ids.length
    restart(paired(scenario, rival.value), { typed: true })
  }

  /** Source code that is not `trusted` waits for the user's word. */
  function open(input: ScenarioInput, { trusted, lessonName }: { trusted?: boolean; lessonName?: string } = {}): void {
    restart([validate(scenarioSchema, input)], { foreign: !trusted })
    if (trusted && runs.unapproved !== undefined) runs.start()
    lesson.value = lessonName
    selection.value = undefined
  }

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

  const goTo = ({ run }: Lane, target: number): void => seek(timeline.value.positionOf(run, target))

  /** Takes `choice` as the next step, in place of what came next. */
  function branch({ run, replay, step: from }: Lane, choice: Choice): void {
    if (!runs.fresh) return
    const wakes = 'deliver' in choice && lanes.value[run].processes[choice.deliver - 1].role === 'waiting'
    landing = { run, step: from + (wakes ? 2 : 1) }
    focus.value = run
    runs.change(runs.scenarios.with(run, branchAt(replay, from, choice)))
  }

  function select({ run }: Lane, part?: Selection): void {
    focus.value = run
    selection.value = part
  }

  /** Runs what was waiting to be asked for. An algorithm that came in a file then joins the user's own. */
  function start(): void {
    const { algorithm } = form.value
    if (typeof algorithm !== 'string' && latestVersion(algorithm) === algorithm) offerAlgorithm(algorithm)
    runs.start()
  }

  const compareWith = (other: AlgorithmChoice | undefined): void => restart(paired(form.value, other))

  return {
    runs,
    playback,
    panels: usePanels(computed(() => lanes.value.length > 1)),
    form,
    rival,
    ring,
    lesson,
    timeline,
    lanes,
    lane,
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
