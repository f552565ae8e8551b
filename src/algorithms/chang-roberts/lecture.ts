import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

export const changRoberts: Lecture<{ smallest: number | null }, number> = {
  title: 'Chang–Roberts',
  summary: {
    en: 'An initiator relays only the ids below its own, so the smallest alone comes back to its sender.',
    fr: 'Un initiateur ne relaie que les identifiants inférieurs au sien : seul le plus petit revient à son émetteur.',
  },
  assumptions: ['unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: false,
  bidirectional: false,
  usesTags: false,
  legend: { en: 'A message is an initiator’s id.', fr: 'Un message est l’identifiant d’un initiateur.' },
  code: [
    line(0, 'on start:', 'au démarrage :', 'start'),
    line(1, 'smallest ← id; send ⟨id⟩', 'minimum ← id ; envoyer ⟨id⟩', 'start'),
    line(0, 'on receiving ⟨q⟩:', 'à la réception de ⟨q⟩ :'),
    line(1, 'smallest ← min(smallest, q)', 'minimum ← min(minimum, q)'),
    line(1, 'if not an initiator: send ⟨q⟩', 'si non-initiateur : envoyer ⟨q⟩', 'relay'),
    line(1, 'else if q < id: send ⟨q⟩', 'sinon si q < id : envoyer ⟨q⟩', 'yield'),
    line(1, 'else if q = id: elected', 'sinon si q = id : élu', 'elect'),
    line(1, 'else: drop ⟨q⟩', 'sinon : écarter ⟨q⟩', 'drop'),
  ],
  sentences: {
    start: { en: '{p} starts, and sends its id.', fr: '{p} démarre et envoie son identifiant.' },
    relay: {
      en: '{p} relays {m}, because it is not an initiator.',
      fr: '{p} relaie {m}, car il n’est pas initiateur.',
    },
    yield: { en: '{p} relays {m}, because {m} < {p}.', fr: '{p} relaie {m}, car {m} < {p}.' },
    drop: { en: '{p} drops {m}, because {m} > {p}.', fr: '{p} écarte {m}, car {m} > {p}.' },
    elect: {
      en: '{p} receives its own id, so it is elected.',
      fr: '{p} reçoit son propre identifiant : il est élu.',
    },
  },
  started: () => ['start'],
  received({ id, initiator, message }) {
    if (!initiator) return ['relay']
    return [message < id ? 'yield' : message > id ? 'drop' : 'elect']
  },
  isActive: ({ smallest }, id) => smallest === id,
  stateLabel: ({ smallest }) => (smallest === null ? '' : `min ${smallest}`),
  messageLabel: String,
}
