import type { Bilingual } from './lectures/lecture.ts'
import type { ScenarioInput } from './scenario.ts'

export interface Lesson {
  name: string
  group: 'typical' | 'remarkable' | 'broken'
  title: Bilingual
  text: Bilingual
  scenario: ScenarioInput
}

const mixed = [5, 2, 7, 4, 8, 1, 6, 3]

/** Runs worth showing, each ready to play. */
export const lessons: Lesson[] = [
  {
    name: 'chang-roberts',
    group: 'typical',
    title: { en: 'Chang–Roberts', fr: 'Chang–Roberts' },
    text: {
      en: 'Each id travels until it meets a smaller one. Most stop within a link or two, and only 1 comes home. This ring takes 20 messages, close to the average of n·Hₙ ≈ 21.7.',
      fr: 'Chaque identifiant avance jusqu’à en rencontrer un plus petit. La plupart s’arrêtent après un ou deux liens, et seul 1 revient chez lui. Cet anneau demande 20 messages, près de la moyenne n·Hₙ ≈ 21,7.',
    },
    scenario: { algorithm: 'chang-roberts', ids: mixed, seed: 1 },
  },
  {
    name: 'le-lann',
    group: 'typical',
    title: { en: 'Le Lann', fr: 'Le Lann' },
    text: {
      en: 'Four of these six processes initiate, and each of their ids goes all the way round: 6 × 4 = 24 messages. Channels are FIFO, so an initiator has seen every other id by the time its own is back. 2 wins: 1 is smaller, but is no candidate.',
      fr: 'Quatre de ces six processus sont initiateurs, et chacun de leurs identifiants fait le tour complet : 6 × 4 = 24 messages. Les canaux sont FIFO : un initiateur a vu tous les autres identifiants quand le sien revient. 2 gagne : 1 est plus petit, mais n’est pas candidat.',
    },
    scenario: { algorithm: 'le-lann', ids: [4, 6, 2, 1, 5, 3], initiators: [1, 3, 5, 6], seed: 1 },
  },
  {
    name: 'peterson',
    group: 'typical',
    title: { en: 'Peterson', fr: 'Peterson' },
    text: {
      en: 'Eight active processes become four, then two, then one. Every phase costs 2n messages but the last, which costs n: 56 in all. Watch the tags: a survivor takes over its predecessor’s.',
      fr: 'Huit actifs deviennent quatre, puis deux, puis un. Chaque phase coûte 2n messages, sauf la dernière qui en coûte n : 56 en tout. Suivez les tags : un survivant reprend celui de son prédécesseur.',
    },
    scenario: { algorithm: 'peterson', ids: mixed, seed: 1 },
  },
  {
    name: 'itai-rodeh',
    group: 'typical',
    title: { en: 'Itai–Rodeh', fr: 'Itai–Rodeh' },
    text: {
      en: 'These processes have no ids, so each draws a tag from 1 to 6. Here one process alone draws the smallest, and wins in a single phase. It knows its own message by the counter, which has reached n.',
      fr: 'Ces processus n’ont pas d’identifiant : chacun tire un tag entre 1 et 6. Ici, un seul tire le plus petit et gagne en une phase. Il reconnaît son propre message au compteur, qui a atteint n.',
    },
    scenario: { algorithm: 'itai-rodeh', size: 6, seed: 22 },
  },
  {
    name: 'franklin',
    group: 'typical',
    title: { en: 'Franklin', fr: 'Franklin' },
    text: {
      en: 'Messages now travel both ways. A process survives a phase if it is smaller than the nearest active one on each side, so two neighbours never both survive. Four phases of 2n messages elect 1.',
      fr: 'Les messages circulent maintenant dans les deux sens. Un processus survit à une phase s’il est plus petit que l’actif le plus proche de chaque côté : deux voisins ne survivent jamais ensemble. Quatre phases de 2n messages élisent 1.',
    },
    scenario: { algorithm: 'franklin', ids: mixed, seed: 1 },
  },
  {
    name: 'hirschberg-sinclair',
    group: 'typical',
    title: { en: 'Hirschberg–Sinclair', fr: 'Hirschberg–Sinclair' },
    text: {
      en: 'Each candidate probes 1, 2, 4 and then 8 processes on each side, as long as both probes are answered. Probes grow longer as candidates grow fewer. In the fourth phase those of 1 go all the way round.',
      fr: 'Chaque candidat sonde 1, 2, 4 puis 8 processus de chaque côté, tant que ses deux sondes reçoivent une réponse. Les sondes s’allongent à mesure que les candidats se raréfient. À la quatrième phase, celles de 1 font le tour complet.',
    },
    scenario: { algorithm: 'hirschberg-sinclair', ids: mixed, seed: 1 },
  },
  {
    name: 'chang-roberts-best',
    group: 'remarkable',
    title: { en: 'Chang–Roberts at its best', fr: 'Chang–Roberts au mieux' },
    text: {
      en: 'The ids descend along the ring, so every one but 1 is dropped by the very next process. That makes 7 messages, and 8 more for the winner’s turn: 2n − 1 = 15.',
      fr: 'Les identifiants décroissent le long de l’anneau : tous sauf 1 sont écartés dès le processus suivant. Cela fait 7 messages, et 8 de plus pour le tour du gagnant : 2n − 1 = 15.',
    },
    scenario: { algorithm: 'chang-roberts', size: 8, ids: 'descending', seed: 1 },
  },
  {
    name: 'chang-roberts-worst',
    group: 'remarkable',
    title: { en: 'Chang–Roberts at its worst', fr: 'Chang–Roberts au pire' },
    text: {
      en: 'The ids ascend along the ring, so nothing stops a message until it reaches 1. The messages cross 8, 7, 6… links: n(n + 1)/2 = 36 in all.',
      fr: 'Les identifiants croissent le long de l’anneau : rien n’arrête un message avant qu’il atteigne 1. Les messages traversent 8, 7, 6… liens : n(n + 1)/2 = 36 en tout.',
    },
    scenario: { algorithm: 'chang-roberts', size: 8, ids: 'ascending', seed: 1 },
  },
  {
    name: 'peterson-not-smallest',
    group: 'remarkable',
    title: { en: 'Peterson elects the largest id', fr: 'Peterson élit le plus grand identifiant' },
    text: {
      en: 'The smallest tag always survives, but it moves to the next active process in each phase. Process 1 turns passive in the first, and process 5 is elected, holding tag 1.',
      fr: 'Le plus petit tag survit toujours, mais il passe à l’actif suivant à chaque phase. Le processus 1 devient passif dès la première, et le processus 5 est élu, avec le tag 1.',
    },
    scenario: { algorithm: 'peterson', ids: [1, 4, 2, 5, 3], seed: 1 },
  },
  {
    name: 'itai-rodeh-tie',
    group: 'remarkable',
    title: { en: 'An Itai–Rodeh tie', fr: 'Une égalité dans Itai–Rodeh' },
    text: {
      en: 'With only two tags, two processes draw 1. Each marks the other’s message as a tie, gets its own back marked, and draws again. The second phase tells them apart.',
      fr: 'Avec deux tags seulement, deux processus tirent 1. Chacun signale l’égalité dans le message de l’autre, voit revenir le sien marqué, et tire à nouveau. La deuxième phase les départage.',
    },
    scenario: { algorithm: 'itai-rodeh', size: 5, tags: 2, seed: 4 },
  },
  {
    name: 'le-lann-no-fifo',
    group: 'broken',
    title: { en: 'Le Lann without FIFO: two leaders', fr: 'Le Lann sans FIFO : deux élus' },
    text: {
      en: 'Id 1 is overtaken on its way, so 2 gets its own id back before it has heard of 1. It is the smallest in its list, and declares itself elected. So does 1: safety rests on FIFO channels.',
      fr: 'L’identifiant 1 se fait doubler en route : 2 voit revenir le sien avant d’avoir entendu parler de 1. Il est le plus petit de sa liste et se déclare élu. 1 aussi : la sûreté repose sur des canaux FIFO.',
    },
    scenario: { algorithm: 'le-lann', ids: [1, 2, 3], fifo: false, seed: 20 },
  },
  {
    name: 'chang-roberts-duplicate-ids',
    group: 'broken',
    title: { en: 'Duplicate ids: two leaders', fr: 'Identifiants en double : deux élus' },
    text: {
      en: 'Two processes have id 1. In Chang–Roberts each takes the other’s message for its own, and both are elected. Itai–Rodeh’s counter exists to prevent this very mistake.',
      fr: 'Deux processus ont l’identifiant 1. Dans Chang–Roberts, chacun prend le message de l’autre pour le sien, et tous deux sont élus. Le compteur d’Itai–Rodeh sert justement à éviter cette méprise.',
    },
    scenario: { algorithm: 'chang-roberts', ids: [1, 4, 3, 1, 5, 2], duplicateIds: true, seed: 1 },
  },
  {
    name: 'chang-roberts-crash',
    group: 'broken',
    title: { en: 'A crash: no leader', fr: 'Une panne : aucun élu' },
    text: {
      en: 'Process 4 crashes early and cuts the ring. No id can come home any more, so the run ends with nobody elected: safety holds, and liveness does not.',
      fr: 'Le processus 4 tombe en panne très tôt et coupe l’anneau. Plus aucun identifiant ne peut revenir, et l’exécution finit sans élu : la sûreté tient, la vivacité non.',
    },
    scenario: { algorithm: 'chang-roberts', ids: mixed, crash: { position: 4, time: 2 }, seed: 1 },
  },
  {
    name: 'itai-rodeh-one-tag',
    group: 'broken',
    title: { en: 'One tag: a run that cannot end', fr: 'Un seul tag : une exécution sans fin' },
    text: {
      en: 'With a single tag every phase is a tie, and nothing can ever break the symmetry. The run is stopped at its budget, with nobody elected.',
      fr: 'Avec un seul tag, chaque phase finit par une égalité, et rien ne peut briser la symétrie. L’exécution est arrêtée à son budget, sans élu.',
    },
    scenario: { algorithm: 'itai-rodeh', size: 4, tags: 1, budget: 100, seed: 1 },
  },
]
