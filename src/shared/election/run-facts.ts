import { settingFacts } from '../settings/display.ts'
import { defaultOf } from '../settings/setting.ts'
import type { Fact } from '../view/fact.ts'
import type { Wording } from '../wording.ts'
import { mayUseTags, titleOf } from './algorithm-choice.ts'
import { assumptionTitle, brokenAssumptions } from './assumptions.ts'
import { theoryOfRun } from './expected.ts'
import { properties, type RunResult } from './run.ts'
import { type Model, modelSettings } from './scenario.ts'
import { figureText, measures } from './theory.ts'

// What the command, History and a report say of an election.

const maxListed = 40

function listOf(items: (string | number)[], limit = maxListed): string {
  return items.slice(0, limit).join(', ') + (items.length > limit ? '…' : '')
}

/** Not rounded, or a loss of 0.04% would read as none. A form's emptied field is null. */
const inFull = (value: number | null, { language }: Wording, style?: 'percent'): string =>
  value?.toLocaleString(language, { style, maximumSignificantDigits: 12 }) ?? '–'

/** How the network behaves, without the faults that are off. */
export function modelFacts(model: Model, words: Wording, settings = modelSettings): Fact[] {
  const telling = settings.filter((setting) => model[setting.key as keyof Model] || defaultOf(setting))
  const { slowFactor, stagger, loss, duplication, crash } = model
  const worded = {
    slowFactor: `×\u00a0${inFull(slowFactor, words)}`,
    stagger: inFull(stagger, words),
    loss: inFull(loss, words, 'percent'),
    duplication: inFull(duplication, words, 'percent'),
    crash:
      crash &&
      words.t('election.settings.crash.value', {
        position: inFull(crash.position, words),
        time: inFull(crash.time, words),
      }),
  }
  return settingFacts(telling, { ...model, ...worded }, words)
}

/** A note gives what the seed dealt, where the ring is small enough to have kept it. */
export function scenarioFacts(result: RunResult, words: Wording): Fact[] {
  const { scenario, size, tags, initiatorCount, ring } = result
  const { algorithm, ids, initiators, choices, seed } = scenario
  const fact = (key: string, value: string, note?: string | false): Fact => ({
    label: words.t(`election.settings.${key}.label`),
    value,
    note: note || undefined,
  })
  const chosen = choices.filter((choice) => !('run' in choice)).length
  const initiatorShare = `${words.number(initiatorCount)} / ${words.number(size)}`
  const facts = [
    fact('algorithm', titleOf(algorithm, words), typeof algorithm !== 'string' && result.algorithm.name),
    fact('size', words.number(size)),
    !result.algorithm.anonymous &&
      (Array.isArray(ids)
        ? fact('ids', listOf(ids))
        : fact('ids', words.t(`election.settings.ids.options.${ids}`), ring && listOf(ring.ids))),
    Array.isArray(initiators)
      ? fact('initiators', listOf(initiators), initiators.length > maxListed && initiatorShare)
      : fact('initiators', initiatorShare, ring && initiatorCount < size && positionsText(ring.initiators, words)),
    mayUseTags(algorithm) && fact('tags', words.number(tags)),
    ...modelFacts(scenario, words),
    chosen > 0 && fact('choices', words.number(chosen)),
    fact('seed', String(seed)),
  ]
  return facts.filter((fact) => fact !== false)
}

const positionsText = (positions: number[], words: Wording): string =>
  words.t('player.counts.positions', { count: positions.length, positions: listOf(positions) })

function leaderFact({ leaders, leaderCount }: RunResult, words: Wording): Fact {
  const names = listOf(
    leaders.map(({ id, position }) => id ?? `P${position}`),
    3,
  )
  const positions = leaders.map(({ position }) => position)
  return {
    label: words.t('player.counts.leader', { count: Math.max(1, leaderCount) }),
    value: leaderCount > 3 ? `${names} (${words.number(leaderCount)})` : names || '–',
    note: leaderCount > 0 ? positionsText(positions, words) : undefined,
  }
}

/** Who won, and at what cost beside the theory's mean. */
export function figureFacts(result: RunResult, words: Wording): Fact[] {
  const { mode, loss, duplication } = result.scenario
  const theory = theoryOfRun(result)
  const costs = measures.map((measure) => {
    const { average } = theory[measure]
    return {
      label: words.t(measure === 'time' ? `player.timeAxis.${mode}` : `player.counts.${measure}`),
      value: words.number(result[measure], 2),
      note: average && words.t('player.counts.expected', { value: figureText(average, words) }),
    }
  })
  const faults = (['lost', 'duplicated'] as const)
    .filter((fault) => (fault === 'lost' ? loss : duplication) > 0)
    .map((fault) => ({ label: words.t(`player.counts.${fault}`), value: words.number(result[fault]) }))
  return [leaderFact(result, words), ...costs, ...faults]
}

/** Which properties held, and which assumptions did not. */
export const verdictNotes = (result: RunResult, words: Wording): string[] => [
  ...properties.map((name) => `${words.t(`player.verdicts.${name}.${result[name]}`)}.`),
  ...brokenAssumptions(result.scenario).map((name) =>
    words.t('player.assumptions.note', { name: assumptionTitle(name, words) }),
  ),
]
