import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

interface Message {
  kind: 'probe' | 'reply'
  id: number
  hops: number
}

export const hirschbergSinclair: Lecture<{ active: boolean; phase: number }, Message> = {
  title: 'Hirschberg–Sinclair',
  summary: {
    en: 'On a two-way ring, a candidate probes 1, 2, 4… processes on each side, and goes on while none of them is smaller.',
    fr: 'Sur un anneau bidirectionnel, un candidat sonde 1, 2, 4… processus de chaque côté, et continue tant qu’aucun n’est plus petit.',
  },
  assumptions: ['unique-ids', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: false,
  bidirectional: true,
  usesTags: false,
  legend: {
    en: '7? is a probe from 7, and 7! the reply to it.',
    fr: '7? est une sonde de 7, et 7! la réponse à celle-ci.',
  },
  code: [
    line(0, 'on start, and at each new phase k:', 'au démarrage, et à chaque nouvelle phase k :', 'start', 'advance'),
    line(1, 'send ⟨id?⟩ both ways, for 2ᵏ⁻¹ links', 'envoyer ⟨id?⟩ des deux côtés, sur 2ᵏ⁻¹ liens', 'start', 'advance'),
    line(0, 'on receiving a probe ⟨q?⟩:', 'à la réception d’une sonde ⟨q?⟩ :'),
    line(1, 'if initiator and q = id: elected', 'si initiateur et q = id : élu', 'elect'),
    line(1, 'else if initiator and q > id: drop it', 'sinon si initiateur et q > id : l’écarter', 'drop'),
    line(1, 'else: become passive', 'sinon : devenir passif', 'extend', 'answer'),
    line(2, 'if it has links to go: pass it on', 's’il lui reste des liens : la relayer', 'extend'),
    line(2, 'else: send ⟨q!⟩ back', 'sinon : renvoyer ⟨q!⟩', 'answer'),
    line(0, 'on receiving a reply ⟨q!⟩:', 'à la réception d’une réponse ⟨q!⟩ :'),
    line(1, 'if q ≠ id: pass it on', 'si q ≠ id : la relayer', 'relay'),
    line(1, 'else if active: count it', 'sinon si actif : la compter', 'count', 'advance', 'ignore'),
    line(2, 'at the second: start a new phase', 'à la deuxième : nouvelle phase', 'advance'),
  ],
  sentences: {
    start: { en: '{p} starts, and probes its two neighbours.', fr: '{p} démarre et sonde ses deux voisins.' },
    drop: { en: '{p} drops the probe of {q}, because {q} > {p}.', fr: '{p} écarte la sonde de {q}, car {q} > {p}.' },
    extend: {
      en: '{p} is no rival to {q}, and passes its probe on.',
      fr: '{p} ne peut pas battre {q}, et relaie sa sonde.',
    },
    answer: {
      en: '{p} is no rival to {q}, and answers its probe, which goes no further.',
      fr: '{p} ne peut pas battre {q}, et répond à sa sonde, qui s’arrête ici.',
    },
    relay: { en: '{p} passes the reply on towards {q}.', fr: '{p} relaie la réponse vers {q}.' },
    count: {
      en: '{p} has a reply from one side, and waits for the other.',
      fr: '{p} a la réponse d’un côté et attend l’autre.',
    },
    ignore: {
      en: '{p} ignores its reply, because it has seen a smaller id.',
      fr: '{p} ignore sa réponse, car il a vu un identifiant plus petit.',
    },
    advance: {
      en: '{p} has both replies, so it starts phase {phase} and probes {reach} processes on each side.',
      fr: '{p} a ses deux réponses : il ouvre la phase {phase} et sonde {reach} processus de chaque côté.',
    },
    elect: {
      en: '{p} receives a probe that bears its own id, so it is elected.',
      fr: '{p} reçoit une sonde qui porte son propre identifiant : il est élu.',
    },
  },
  started: () => ['start'],
  received({ id, initiator, before, after, message: { kind, id: q, hops } }) {
    const values = { q, phase: after.phase, reach: 2 ** (after.phase - 1) }
    if (kind === 'probe') {
      if (initiator && q >= id) return [q === id ? 'elect' : 'drop', values]
      return [hops > 0 ? 'extend' : 'answer', values]
    }
    if (q !== id) return ['relay', values]
    return [!before.active ? 'ignore' : after.phase > before.phase ? 'advance' : 'count', values]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, phase }) => (active ? `phase ${phase}` : ''),
  messageLabel: ({ kind, id }) => `${id}${kind === 'probe' ? '?' : '!'}`,
}
