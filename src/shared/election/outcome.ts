import type { Language } from '../language.ts'
import { fillTemplate } from '../word-problem.ts'
import type { Bilingual } from './lectures/lecture.ts'
import type { Leader, RunResult } from './run.ts'

const sentences = {
  elected: { en: '{leader} is elected at step {step}.', fr: '{leader} est élu à l’étape {step}.' },
  unsafe: {
    en: 'Safety is broken at step {safetyStep}: {second} is elected after {leader}.',
    fr: 'La sûreté est violée à l’étape {safetyStep} : {second} est élu après {leader}.',
  },
  stuck: {
    en: 'Liveness is broken at step {steps}: no message is left, and nobody is elected.',
    fr: 'La vivacité est violée à l’étape {steps} : il ne reste aucun message, et personne n’est élu.',
  },
  spinning: {
    en: 'Liveness is broken: nobody is ever elected.',
    fr: 'La vivacité est violée : personne n’est jamais élu.',
  },
  leaderless: { en: 'Nobody is elected so far.', fr: 'Personne n’est élu pour l’instant.' },
  loop: {
    en: 'Steps {firstStep} to {lastStep} repeat for ever.',
    fr: 'Les étapes {firstStep} à {lastStep} se répètent sans fin.',
  },
  budget: {
    en: 'The run had not ended when it was stopped at its budget of {budget} steps.',
    fr: 'L’exécution n’était pas finie quand elle a été arrêtée à son budget de {budget} étapes.',
  },
  flood: {
    en: 'The run was stopped at step {steps}, as its messages were multiplying beyond the memory budget.',
    fr: 'L’exécution a été arrêtée à l’étape {steps}, car ses messages se multipliaient au-delà du budget de mémoire.',
  },
  cancelled: { en: 'The run was cancelled at step {steps}.', fr: 'L’exécution a été annulée à l’étape {steps}.' },
} satisfies Record<string, Bilingual>

const nameOf = (leader: Leader | undefined): string =>
  leader?.id === null ? `P${leader.position}` : `${leader?.id} (position ${leader?.position})`

/** How a run ended, in a sentence or two. */
export function describeOutcome(result: RunResult, language: Language): string {
  const { leaders, ending, steps, budget, safetyStep = 0, loop, liveness } = result
  const failure = liveness !== 'violated' ? 'leaderless' : loop ? 'spinning' : 'stuck'
  const verdict = leaders.length > 1 ? 'unsafe' : leaders.length === 1 ? 'elected' : failure
  const [leader, second] = leaders
  const values = {
    leader: nameOf(leader),
    second: nameOf(second),
    step: leader?.step,
    steps,
    budget,
    safetyStep,
    ...loop,
  }
  const said = ending === 'finished' ? [sentences[verdict]] : [sentences[verdict], sentences[ending]]
  return said.map((sentence) => fillTemplate(sentence[language], values, language)).join(' ')
}
