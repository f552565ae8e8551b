import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

interface State {
  active: boolean
  phase: number
  left: number | null
  right: number | null
}

const compared = ['elect', 'survive', 'retire']

export const franklin: Lecture<State, number> = {
  title: 'Franklin',
  summary: {
    en: 'On a two-way ring, an active process stays active only if its id is below that of the nearest active one on each side.',
    fr: 'Sur un anneau bidirectionnel, un actif ne le reste que si son identifiant est inférieur à celui de l’actif le plus proche de chaque côté.',
  },
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: false,
  bidirectional: true,
  usesTags: false,
  legend: { en: 'A message is an active process’s id.', fr: 'Un message est l’identifiant d’un processus actif.' },
  code: [
    line(0, 'on start: send ⟨id⟩ both ways', 'au démarrage : envoyer ⟨id⟩ des deux côtés', 'start'),
    line(0, 'passive, on receiving ⟨q⟩: pass it on', 'passif, à la réception de ⟨q⟩ : le relayer', 'relay'),
    line(0, 'active, on receiving ⟨q⟩:', 'actif, à la réception de ⟨q⟩ :', 'hear', 'hold'),
    line(1, 'if that side is unheard: note q', 'si ce côté n’a pas parlé : noter q', 'hear'),
    line(1, 'else: keep q for the next phase', 'sinon : garder q pour la phase suivante', 'hold'),
    line(0, 'once left and right are known:', 'dès que gauche et droite sont connus :', ...compared),
    line(1, 'if left = id: elected', 'si gauche = id : élu', 'elect'),
    line(1, 'else if id < left and id < right:', 'sinon si id < gauche et id < droite :', 'survive'),
    line(2, 'new phase; send ⟨id⟩ both ways', 'nouvelle phase ; envoyer ⟨id⟩ des deux côtés', 'survive'),
    line(
      1,
      'else: become passive; pass on what was kept',
      'sinon : devenir passif ; relayer ce qui était gardé',
      'retire',
    ),
  ],
  sentences: {
    start: {
      en: '{p} starts, and sends its id both ways.',
      fr: '{p} démarre et envoie son identifiant des deux côtés.',
    },
    relay: { en: '{p} relays {m}, because it is passive.', fr: '{p} relaie {m}, car il est passif.' },
    hear: {
      en: '{p} hears {m} from one side, and waits for the other.',
      fr: '{p} reçoit {m} d’un côté et attend l’autre.',
    },
    hold: {
      en: '{p} keeps {m} for the next phase, because it has already heard that side.',
      fr: '{p} garde {m} pour la phase suivante, car ce côté a déjà parlé.',
    },
    survive: {
      en: '{p} goes on to phase {phase}, because {p} < {left} and {p} < {right}.',
      fr: '{p} passe à la phase {phase}, car {p} < {left} et {p} < {right}.',
    },
    retire: {
      en: '{p} becomes passive, because it is not below both {left} and {right}.',
      fr: '{p} devient passif, car il n’est pas inférieur à la fois à {left} et à {right}.',
    },
    elect: {
      en: '{p} has heard its own id, so it takes itself for the last active process and is elected.',
      fr: '{p} a reçu son propre identifiant : il en conclut qu’il est le dernier actif, et il est élu.',
    },
  },
  started: () => ['start'],
  received({ id, before, after, message, from }) {
    if (!before.active) return ['relay']
    if (before[from] !== null) return ['hold']
    const [left, right] = from === 'left' ? [message, before.right] : [before.left, message]
    if (left === null || right === null) return ['hear']
    return [left === id ? 'elect' : after.active ? 'survive' : 'retire', { left, right, phase: after.phase }]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, phase }) => (active ? `phase ${phase}` : ''),
  messageLabel: String,
}
