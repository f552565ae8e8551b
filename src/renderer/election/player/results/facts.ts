import { modelFacts, setupFacts } from '#renderer/election/common/model-facts.ts'
import { figureText, quantities } from '#renderer/election/common/theory-text.ts'
import { lectureOf, mayUseTags, titleOf } from '#shared/election/algorithm-choice.ts'
import { theoryOfRun } from '#shared/election/expected.ts'
import type { RunResult } from '#shared/election/run.ts'
import type { Fact } from '#shared/view/fact.ts'
import type { Wording } from '#shared/wording.ts'

const maxListed = 40

const list = (numbers: number[]): string =>
  numbers.slice(0, maxListed).join(', ') + (numbers.length > maxListed ? '…' : '')

export function settingFacts({ scenario, tags, initiatorCount }: RunResult, words: Wording): Fact[] {
  const { algorithm, size, seed, ids, initiators, choices } = scenario
  const { anonymous } = lectureOf(algorithm)
  const chosen = choices.filter((choice) => !('run' in choice)).length
  const ring = {
    size: words.number(size),
    ids: !anonymous && (Array.isArray(ids) ? list(ids) : words.t(`player.setup.idKinds.${ids}`)),
    initiators: Array.isArray(initiators)
      ? list(initiators)
      : `${words.number(initiatorCount)} / ${words.number(size)}`,
    tags: mayUseTags(algorithm) && words.number(tags),
  }
  return [
    { label: words.t('player.algorithm'), value: titleOf(algorithm) },
    ...setupFacts(ring, words),
    ...modelFacts(scenario, words),
    ...setupFacts({ choices: chosen > 0 && words.number(chosen), seed: String(seed) }, words),
  ]
}

export function figureFacts(result: RunResult, words: Wording): Fact[] {
  const theory = theoryOfRun(result)
  const counts = quantities.map((quantity) => {
    const { average } = theory[quantity]
    return {
      label: words.t(`player.counts.${quantity}`),
      value: words.number(result[quantity]),
      note: average && words.t('player.counts.expected', { value: figureText(average, words) }),
    }
  })
  const leaders = result.leaders.map(({ id, position }) => (id === null ? `P${position}` : String(id)))
  const named = leaders.slice(0, 3).join(', ') + (leaders.length > 3 ? '…' : '')
  return [{ label: words.t('player.counts.leader'), value: named || '–' }, ...counts]
}
