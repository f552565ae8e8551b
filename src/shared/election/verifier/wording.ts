import type { Language } from '#shared/language.ts'
import { fillTemplate } from '#shared/word-problem.ts'
import type { Verdict } from '../run.ts'
import type { Counterexample, Coverage, Limit, RingFamily } from './verify.ts'

type Text = Record<Language, string>

const verdicts: Record<Verdict, Text> = {
  holds: { en: 'holds', fr: 'vérifiée' },
  violated: { en: 'violated', fr: 'violée' },
  unknown: { en: 'unknown', fr: 'indécise' },
}

const limits: Record<Limit['kind'], Text> = {
  time: {
    en: 'The search stopped at its time budget of {value} s.',
    fr: 'La recherche s’est arrêtée à son budget de temps de {value} s.',
  },
  memory: {
    en: 'The search stopped at its memory budget of {value} MB.',
    fr: 'La recherche s’est arrêtée à son budget de mémoire de {value} Mo.',
  },
  channel: {
    en: 'A channel grew past {value} messages, and the runs beyond were not searched.',
    fr: 'Un canal a dépassé {value} messages, et les exécutions au-delà n’ont pas été explorées.',
  },
  draws: {
    en: 'The draws of one step can turn out in more than {value} ways, or are repeated without bound.',
    fr: 'Les tirages d’une seule étape ont plus de {value} issues, ou se répètent sans borne.',
  },
  cancelled: { en: 'The search was cancelled.', fr: 'La recherche a été annulée.' },
}

const counterexamples: Record<Counterexample['kind'], Text> = {
  'two-leaders': { en: 'Two leaders at step {steps}', fr: 'Deux élus à l’étape {steps}' },
  'dead-end': {
    en: 'No leader and no message left after step {steps}',
    fr: 'Aucun élu et plus aucun message après l’étape {steps}',
  },
  loop: {
    en: 'No leader ever: steps {first} to {steps} repeat without end',
    fr: 'Jamais d’élu : les étapes {first} à {steps} se répètent sans fin',
  },
}

const phrases = {
  ids: { en: 'ids {list}', fr: 'identifiants {list}' },
  everyOrder: { en: 'every order of ids {list}', fr: 'tous les ordres des identifiants {list}' },
  anonymous: { en: 'no ids', fr: 'sans identifiants' },
  everySet: { en: 'every set of initiators', fr: 'tous les ensembles d’initiateurs' },
  everyone: { en: 'all initiating', fr: 'tous initiateurs' },
  initiator: { en: 'initiator at position {list}', fr: 'initiateur à la position {list}' },
  initiators: { en: 'initiators at positions {list}', fr: 'initiateurs aux positions {list}' },
  separator: { en: '; ', fr: ' ; ' },
  fifo: { en: 'FIFO channels', fr: 'canaux FIFO' },
  noFifo: { en: 'channels without FIFO', fr: 'canaux non FIFO' },
  draws: { en: ' and every draw (node.tags = {tags})', fr: ' et tous les tirages (node.tags = {tags})' },
  coverage: {
    en: '{size} processes, {channels}, every delivery order{draws}: {families}.',
    fr: '{size} processus, {channels}, tous les ordres de livraison{draws} : {families}.',
  },
  growing: {
    en: ' {growing} keeps taking new values: if it has no bound, cap it or remove it, and the search can finish.',
    fr: ' {growing} prend sans cesse de nouvelles valeurs : s’il n’a pas de borne, plafonnez-le ou retirez-le pour que la recherche aboutisse.',
  },
  pilesUp: {
    en: ' Messages pile up in the channels: look for a receipt that keeps sending more than one.',
    fr: ' Les messages s’accumulent dans les canaux : cherchez une réception qui en envoie sans cesse plusieurs.',
  },
  searched: {
    en: 'Rings searched to the end: {searched} of {rings}, up to rotation.',
    fr: 'Anneaux explorés jusqu’au bout : {searched} sur {rings}, à rotation près.',
  },
} satisfies Record<string, Text>

const say = (phrase: keyof typeof phrases, language: Language, values = {}): string =>
  fillTemplate(phrases[phrase][language], values, language)

function listOf(numbers: number[]): string {
  return (numbers.length > 12 ? [...numbers.slice(0, 8), '…', ...numbers.slice(-2)] : numbers).join(', ')
}

function describeFamily({ ids, everyOrder, initiators }: RingFamily, size: number, language: Language): string {
  const named = ids
    ? say(everyOrder ? 'everyOrder' : 'ids', language, { list: listOf(ids) })
    : say('anonymous', language)
  if (initiators === 'every') return `${named}, ${say('everySet', language)}`
  const phrase = initiators.length === size ? 'everyone' : initiators.length === 1 ? 'initiator' : 'initiators'
  return `${named}, ${say(phrase, language, { list: listOf(initiators) })}`
}

/** Of a property: “safety holds”, « sûreté vérifiée ». */
export function describeVerdict(verdict: Verdict, language: Language): string {
  return verdicts[verdict][language]
}

export function describeLimit({ kind, value, growing, pilesUp }: Limit, language: Language): string {
  const cause = growing ? say('growing', language, { growing }) : pilesUp ? say('pilesUp', language) : ''
  return fillTemplate(limits[kind][language], { value }, language) + cause
}

/** Which rings the question was about. */
export function describeCoverage({ size, fifo, tags, families }: Coverage, language: Language): string {
  return say('coverage', language, {
    size,
    channels: say(fifo ? 'fifo' : 'noFifo', language),
    draws: tags === null ? '' : say('draws', language, { tags }),
    families: families.map((family) => describeFamily(family, size, language)).join(say('separator', language)),
  })
}

/** How many of them were searched. */
export function describeRingCount({ rings, ringsSearched }: Coverage, language: Language): string {
  const total = rings === null ? '> 1e+308' : rings > 1e15 ? rings.toExponential(1) : rings
  return say('searched', language, { searched: ringsSearched, rings: total })
}

export function describeCounterexample(counterexample: Counterexample, language: Language): string {
  const { kind, steps, loopSteps = 0, ids, initiators, scenario } = counterexample
  const what = fillTemplate(counterexamples[kind][language], { steps, first: steps - loopSteps + 1 }, language)
  return `${what} (${describeFamily({ ids, everyOrder: false, initiators }, scenario.size ?? 0, language)}).`
}
