/* eslint-disable @typescript-eslint/no-unused-vars -- the handlers are left for the student to write */
import type { Algorithm } from 'ringside'

// en: Chang–Roberts: one-way ring, distinct ids, FIFO or not.
// en: The smallest initiator wins, and ids that cannot win stop travelling.
// en: Fill in each TODO. The verdict follows as you type.
// fr: Chang–Roberts : anneau unidirectionnel, identifiants distincts, FIFO ou non.
// fr: Le plus petit initiateur gagne ; un identifiant perdant cesse de circuler.
// fr: Complétez chaque TODO. Le verdict se met à jour pendant la saisie.

interface State {
  leader: boolean
  // en: The best candidate so far, or null before any is known.
  // fr: Le meilleur candidat jusqu’ici, ou null si aucun n’est connu.
  smallest: number | null
}

interface Message {
  id: number
}

export default {
  name: 'Chang–Roberts',

  // en: Every process starts in this state.
  // fr: Chaque processus commence dans cet état.
  init: (node): State => ({ leader: false, smallest: null }),

  // en: Runs once on each initiator, before it receives anything.
  // fr: Exécuté une fois par chaque initiateur, avant toute réception.
  start(state, node) {
    // en: TODO 1. Stand as a candidate, with node.id and node.send(…).
    // fr: TODO 1. Portez-vous candidat, avec node.id et node.send(…).
  },

  // en: Runs for each message that arrives from the left.
  // fr: Exécuté pour chaque message qui arrive de la gauche.
  receive(state, message, node) {
    // en: TODO 2. Keep state.smallest up to date.
    // en: TODO 3. What does a follower (node.initiator is false) do?
    // en: TODO 4. Which ids can an initiator safely take off the ring?
    // en: TODO 5. Which message proves that it has won? Call node.elect().
    // fr: TODO 2. Tenez state.smallest à jour.
    // fr: TODO 3. Que fait un suiveur (node.initiator est faux) ?
    // fr: TODO 4. Quels identifiants un initiateur peut-il retirer sans risque ?
    // fr: TODO 5. Quel message lui prouve qu’il a gagné ? Appelez node.elect().
  },
} satisfies Algorithm<State, Message>
