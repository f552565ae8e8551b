/* eslint-disable @typescript-eslint/no-unused-vars -- the handlers are left for the student to write */
import type { Algorithm } from 'ringside'

// en: Itai–Rodeh: one-way ring, FIFO channels, no ids, and a known size (node.size).
// en: Chance breaks the symmetry: phases repeat until one tag is the only smallest.
// en: Fill in each TODO. The verdict follows as you type.
// fr: Itai–Rodeh : anneau unidirectionnel anonyme, canaux FIFO, taille connue (node.size).
// fr: Le hasard brise la symétrie : on recommence jusqu’à un plus petit tag unique.
// fr: Complétez chaque TODO. Le verdict se met à jour pendant la saisie.

interface State {
  active: boolean
  // en: The tag of this phase, or null before the first draw.
  // fr: Le tag de cette phase, ou null avant le premier tirage.
  tag: number | null
}

interface Message {
  tag: number
  // en: Whether someone else drew this tag too.
  // fr: Quelqu’un d’autre a-t-il tiré ce tag ?
  tie: boolean
  // en: How far the message has travelled.
  // fr: La distance parcourue par le message.
  hops: number
}

export default {
  name: 'Itai–Rodeh',
  // en: There is no node.id.
  // fr: node.id n’existe pas.
  anonymous: true,

  // en: Every process starts in this state.
  // fr: Chaque processus commence dans cet état.
  init: (node): State => ({ active: node.initiator, tag: null }),

  // en: Runs once on each initiator, before it receives anything.
  // fr: Exécuté une fois par chaque initiateur, avant toute réception.
  start(state, node) {
    // en: TODO 1. Open a phase. node.random(node.tags) draws a tag.
    // fr: TODO 1. Ouvrez une phase. node.random(node.tags) tire un tag.
  },

  // en: Runs for each message that arrives from the left.
  // fr: Exécuté pour chaque message qui arrive de la gauche.
  receive(state, message, node) {
    // en: TODO 2. What does a passive process do, and what becomes of hops?
    // en: TODO 3. What does an active one do with a larger tag? With a smaller one?
    // en: TODO 4. The tags are equal: with no id, how can it know its own message?
    // en: TODO 5. End the phase: node.elect(), or another phase?
    // fr: TODO 2. Que fait un processus passif, et que devient hops ?
    // fr: TODO 3. Que fait un actif d’un tag plus grand ? D’un tag plus petit ?
    // fr: TODO 4. À tags égaux, comment reconnaître son message sans identifiant ?
    // fr: TODO 5. Terminez la phase : node.elect(), ou une nouvelle phase ?
  },
} satisfies Algorithm<State, Message>
