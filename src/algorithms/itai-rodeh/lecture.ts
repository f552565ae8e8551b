import { type Lecture, line } from '#shared/election/lectures/lecture.ts'

interface Message {
  tag: number
  tie: boolean
  hops: number
}

export const itaiRodeh: Lecture<{ active: boolean; tag: number | null }, Message> = {
  title: 'Itai–Rodeh',
  summary: {
    en: 'Anonymous processes, which know n, draw tags. The smallest tag wins, and those who share it draw again.',
    fr: 'Des processus anonymes, qui connaissent n, tirent des tags. Le plus petit gagne, et ceux qui le partagent tirent à nouveau.',
  },
  assumptions: ['fifo', 'several-tags', 'no-loss', 'no-duplication', 'no-crash'],
  anonymous: true,
  bidirectional: false,
  usesTags: true,
  legend: {
    en: '2·3 is tag 2 on its third link; 2=·3 has met another process with tag 2.',
    fr: '2·3 est le tag 2 sur son troisième lien ; 2=·3 a rencontré un autre processus de tag 2.',
  },
  code: [
    line(0, 'on start, and at each new phase:', 'au démarrage, et à chaque nouvelle phase :', 'start', 'redraw'),
    line(1, 'draw tag; send ⟨tag, false, 1⟩', 'tirer tag ; envoyer ⟨tag, faux, 1⟩', 'start', 'redraw'),
    line(0, 'on receiving ⟨t, tie, c⟩:', 'à la réception de ⟨t, égalité, c⟩ :'),
    line(1, 'if passive: send ⟨t, tie, c+1⟩', 'si passif : envoyer ⟨t, égalité, c+1⟩', 'relay'),
    line(1, 'else if t > tag: drop it', 'sinon si t > tag : l’écarter', 'drop'),
    line(1, 'else if t < tag:', 'sinon si t < tag :', 'yield'),
    line(2, 'become passive; send ⟨t, tie, c+1⟩', 'devenir passif ; envoyer ⟨t, égalité, c+1⟩', 'yield'),
    line(1, 'else if c < n: send ⟨t, true, c+1⟩', 'sinon si c < n : envoyer ⟨t, vrai, c+1⟩', 'tie'),
    line(1, 'else if c > n: drop it', 'sinon si c > n : l’écarter', 'stray'),
    line(1, 'else if tie: start a new phase', 'sinon si égalité : nouvelle phase', 'redraw'),
    line(1, 'else: elected', 'sinon : élu', 'elect'),
  ],
  sentences: {
    start: { en: '{p} starts, draws tag {drawn} and sends it.', fr: '{p} démarre, tire le tag {drawn} et l’envoie.' },
    relay: { en: '{p} relays tag {tag}, because it is passive.', fr: '{p} relaie le tag {tag}, car il est passif.' },
    drop: { en: '{p} drops tag {tag}, because {tag} > {own}.', fr: '{p} écarte le tag {tag}, car {tag} > {own}.' },
    yield: {
      en: '{p} becomes passive and relays tag {tag}, because {tag} < {own}.',
      fr: '{p} devient passif et relaie le tag {tag}, car {tag} < {own}.',
    },
    tie: {
      en: '{p} also holds tag {tag}, but the counter {hops} < {size} shows that the message is another’s: it marks a tie and relays it.',
      fr: '{p} a aussi le tag {tag}, mais le compteur {hops} < {size} montre que le message vient d’un autre : il signale l’égalité et le relaie.',
    },
    stray: {
      en: '{p} drops tag {tag}, because its counter has passed {size}.',
      fr: '{p} écarte le tag {tag}, car son compteur a dépassé {size}.',
    },
    redraw: {
      en: '{p} gets tag {tag} back marked as a tie, so it starts a new phase and draws {drawn}.',
      fr: '{p} voit revenir le tag {tag} avec une égalité : il ouvre une nouvelle phase et tire {drawn}.',
    },
    elect: {
      en: '{p} gets tag {tag} back after {size} links with no tie, so it is elected.',
      fr: '{p} voit revenir le tag {tag} après {size} liens, sans égalité : il est élu.',
    },
  },
  started: ({ tag }) => ['start', { drawn: tag }],
  received({ before, after, size, message: { tag, tie, hops } }) {
    const values = { tag, hops, size, own: before.tag, drawn: after.tag }
    if (!before.active || before.tag === null) return ['relay', values]
    if (tag !== before.tag) return [tag > before.tag ? 'drop' : 'yield', values]
    if (hops !== size) return [hops < size ? 'tie' : 'stray', values]
    return [tie ? 'redraw' : 'elect', values]
  },
  isActive: ({ active }) => active,
  stateLabel: ({ active, tag }) => (active && tag !== null ? `tag ${tag}` : ''),
  messageLabel: ({ tag, tie, hops }) => `${tag}${tie ? '=' : ''}·${hops}`,
}
