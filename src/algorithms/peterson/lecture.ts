import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

interface State {
  active: boolean
  phase: number
  tag: number
  first: number | null
  second: number | null
}

const compared = ['survive', 'retire']

export const peterson: Lecture<State, { kind: 'first' | 'second'; tag: number }> = {
  title: 'Peterson',
  summary: {
    en: 'In each phase an active process compares its tag with those of the two active ones before it. At most half stay active.',
    fr: 'À chaque phase, un actif compare son tag à ceux des deux actifs qui le précèdent. La moitié au plus reste active.',
  },
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: false,
  bidirectional: false,
  usesTags: false,
  legend: {
    en: '7′ is tag 7 on its way to the first active process, and 7″ to the second.',
    fr: '7′ est le tag 7 en route vers le premier actif, et 7″ vers le second.',
  },
  code: [
    line(0, 'on start:', 'au démarrage :', 'start'),
    line(1, 'tag ← id; send ⟨tag′⟩', 'tag ← id ; envoyer ⟨tag′⟩', 'start'),
    line(0, 'passive, on receiving m: send m', 'passif, à la réception de m : envoyer m', 'relay'),
    line(0, 'active, on receiving ⟨t′⟩:', 'actif, à la réception de ⟨t′⟩ :', 'elect', 'first'),
    line(1, 'if t = tag: elected', 'si t = tag : élu', 'elect'),
    line(1, 'else: first ← t; send ⟨t″⟩', 'sinon : premier ← t ; envoyer ⟨t″⟩', 'first'),
    line(0, 'active, on receiving ⟨t″⟩: second ← t', 'actif, à la réception de ⟨t″⟩ : second ← t', 'second'),
    line(0, 'once first and second are known:', 'dès que premier et second sont connus :', ...compared),
    line(1, 'if first < tag and first < second:', 'si premier < tag et premier < second :', 'survive'),
    line(2, 'tag ← first; send ⟨tag′⟩', 'tag ← premier ; envoyer ⟨tag′⟩', 'survive'),
    line(1, 'else: become passive', 'sinon : devenir passif', 'retire'),
  ],
  sentences: {
    start: { en: '{p} starts, and sends its tag {tag}.', fr: '{p} démarre et envoie son tag {tag}.' },
    relay: { en: '{p} relays {m}, because it is passive.', fr: '{p} relaie {m}, car il est passif.' },
    first: {
      en: '{p} learns that the active process before it holds {tag}, and passes that on as {tag}″.',
      fr: '{p} apprend que l’actif qui le précède détient {tag}, et le transmet en {tag}″.',
    },
    second: {
      en: '{p} keeps {m}, and waits for the tag of the active process just before it.',
      fr: '{p} garde {m} et attend le tag de l’actif qui le précède immédiatement.',
    },
    survive: {
      en: '{p} stays active and takes tag {first} into phase {phase}, because {first} < {tag} and {first} < {second}.',
      fr: '{p} reste actif et prend le tag {first} pour la phase {phase}, car {first} < {tag} et {first} < {second}.',
    },
    retire: {
      en: '{p} becomes passive, because its predecessor’s tag {first} is not below both {tag} and {second}.',
      fr: '{p} devient passif, car le tag {first} de son prédécesseur n’est pas inférieur à la fois à {tag} et à {second}.',
    },
    elect: {
      en: '{p} receives its own tag {tag} from the active process before it, so it takes itself for the last and is elected.',
      fr: '{p} reçoit son propre tag {tag} de l’actif qui le précède : il en conclut qu’il est le dernier, et il est élu.',
    },
  },
  started: ({ tag }) => ['start', { tag }],
  received({ before, after, message: { kind, tag } }) {
    if (!before.active) return ['relay']
    if (kind === 'first' && tag === before.tag) return ['elect', { tag }]
    const [first, second] = kind === 'first' ? [tag, before.second] : [before.first, tag]
    if (first === null || second === null) return [kind, { tag }]
    return [after.active ? 'survive' : 'retire', { first, second, tag: before.tag, phase: after.phase }]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, tag }) => (active ? `tag ${tag}` : ''),
  messageLabel: ({ kind, tag }) => `${tag}${kind === 'first' ? '′' : '″'}`,
}
