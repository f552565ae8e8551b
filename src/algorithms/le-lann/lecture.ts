import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

const smallestOf = (list: number[]): number => list.reduce((least, id) => Math.min(least, id))

export const leLann: Lecture<{ list: number[] }, number> = {
  title: 'Le Lann',
  summary: {
    en: 'Every initiator’s id goes round the ring, and each initiator lists them. The smallest wins.',
    fr: 'L’identifiant de chaque initiateur fait le tour de l’anneau, et chaque initiateur en tient la liste. Le plus petit gagne.',
  },
  assumptions: ['fifo', 'unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: false,
  bidirectional: false,
  usesTags: false,
  legend: { en: 'A message is an initiator’s id.', fr: 'Un message est l’identifiant d’un initiateur.' },
  code: [
    line(0, 'on start:', 'au démarrage :', 'start'),
    line(1, 'list ← {id}; send ⟨id⟩', 'liste ← {id} ; envoyer ⟨id⟩', 'start'),
    line(0, 'on receiving ⟨q⟩:', 'à la réception de ⟨q⟩ :'),
    line(1, 'if not an initiator: send ⟨q⟩', 'si non-initiateur : envoyer ⟨q⟩', 'relay'),
    line(1, 'else if q ≠ id:', 'sinon si q ≠ id :', 'note'),
    line(2, 'add q to list; send ⟨q⟩', 'ajouter q à liste ; envoyer ⟨q⟩', 'note'),
    line(1, 'else if id = min(list): elected', 'sinon si id = min(liste) : élu', 'elect'),
    line(1, 'else: beaten', 'sinon : battu', 'lose'),
  ],
  sentences: {
    start: { en: '{p} starts, and sends its id.', fr: '{p} démarre et envoie son identifiant.' },
    relay: {
      en: '{p} relays {m}, because it is not an initiator.',
      fr: '{p} relaie {m}, car il n’est pas initiateur.',
    },
    note: { en: '{p} adds {m} to its list, and relays it.', fr: '{p} ajoute {m} à sa liste et le relaie.' },
    elect: {
      en: '{p} receives its own id and has none smaller in its list, so it is elected.',
      fr: '{p} reçoit son propre identifiant et n’en a aucun plus petit dans sa liste : il est élu.',
    },
    lose: {
      en: '{p} receives its own id and is beaten, because its list holds {smallest} < {p}.',
      fr: '{p} reçoit son propre identifiant et il est battu, car sa liste contient {smallest} < {p}.',
    },
  },
  started: () => ['start'],
  received({ id, initiator, after, message, elected }) {
    if (!initiator) return ['relay']
    if (message !== id) return ['note']
    const smallest = smallestOf(after.list)
    return elected || smallest === id ? ['elect'] : ['lose', { smallest }]
  },
  isActive: ({ list }, id) => list.every((seen) => id <= seen),
  stateLabel: ({ list }) =>
    list.length === 0 ? '' : list.length <= 3 ? `{${list.join(', ')}}` : `min ${smallestOf(list)} (${list.length})`,
  messageLabel: String,
}
