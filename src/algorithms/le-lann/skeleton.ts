/* eslint-disable @typescript-eslint/no-unused-vars -- the handlers are left for the student to write */
import type { Algorithm } from 'ringside'

// en: Le Lann: one-way ring, FIFO channels, distinct ids.
// en: Each initiator finds out who the others are, and the smallest id wins.
// en: Fill in each TODO. The verdict follows as you type.
// fr: Le Lann : anneau unidirectionnel, canaux FIFO, identifiants distincts.
// fr: Chaque initiateur découvre les autres, et le plus petit identifiant gagne.
// fr: Complétez chaque TODO. Le verdict se met à jour pendant la saisie.

interface State {
  // en: The initiators that this process has heard of.
  // fr: Les initiateurs dont ce processus a connaissance.
  list: number[]
}

interface Message {
  id: number
}

export default {
  name: 'Le Lann',

  // en: Every process starts in this state.
  // fr: Chaque processus commence dans cet état.
  init: (node): State => ({ list: [] }),

  // en: Runs once on each initiator, before it receives anything.
  // fr: Exécuté une fois par chaque initiateur, avant toute réception.
  start(state, node) {
    // en: TODO 1. Stand as a candidate, with node.id and node.send(…).
    // fr: TODO 1. Portez-vous candidat, avec node.id et node.send(…).
  },

  // en: Runs for each message that arrives from the left.
  // fr: Exécuté pour chaque message qui arrive de la gauche.
  receive(state, message, node) {
    // en: TODO 2. What does a follower (node.initiator is false) do?
    // en: TODO 3. What does an initiator do with another one's id?
    // en: TODO 4. When can it be sure that its list is complete?
    // en:         Only then may the winner call node.elect().
    // fr: TODO 2. Que fait un suiveur (node.initiator est faux) ?
    // fr: TODO 3. Que fait un initiateur de l’identifiant d’un autre ?
    // fr: TODO 4. Quand est-il sûr que sa liste est complète ?
    // fr:         Alors seulement, le gagnant appelle node.elect().
  },
} satisfies Algorithm<State, Message>
