/* eslint-disable @typescript-eslint/no-unused-vars -- the handlers are left for the student to write */
import type { Algorithm } from 'ringside'

// en: Peterson: one-way ring, FIFO channels, distinct ids.
// en: Each phase leaves at most half of the active processes: O(n log n) messages.
// en: Fill in each TODO. The verdict follows as you type.
// fr: Peterson : anneau unidirectionnel, canaux FIFO, identifiants distincts.
// fr: Chaque phase élimine au moins la moitié des actifs : O(n log n) messages.
// fr: Complétez chaque TODO. Le verdict se met à jour pendant la saisie.

interface State {
  active: boolean
  // en: The value that this process defends. It may change between phases.
  // fr: La valeur que défend ce processus. Elle peut changer entre deux phases.
  tag: number
  // en: TODO 1. Add what must be remembered between two messages, here and in init.
  // fr: TODO 1. Ajoutez, ici et dans init, ce qu’il faut retenir entre deux messages.
}

interface Message {
  // en: Whether the tag is from the nearest active predecessor or the one before.
  // fr: Le tag vient-il du prédécesseur actif le plus proche, ou du précédent ?
  kind: 'first' | 'second'
  tag: number
}

export default {
  name: 'Peterson',

  // en: Every process starts in this state.
  // fr: Chaque processus commence dans cet état.
  init: (node): State => ({ active: node.initiator, tag: node.id }),

  // en: Runs once on each initiator, before it receives anything.
  // fr: Exécuté une fois par chaque initiateur, avant toute réception.
  start(state, node) {
    // en: TODO 2. Open the first phase, with node.send(…).
    // fr: TODO 2. Ouvrez la première phase, avec node.send(…).
  },

  // en: Runs for each message that arrives from the left.
  // fr: Exécuté pour chaque message qui arrive de la gauche.
  receive(state, message, node) {
    // en: TODO 3. What does a passive process do?
    // en: TODO 4. A tag must reach two active processes. Who takes it to the second?
    // en: TODO 5. With three tags in hand: stay active or not, and with which tag?
    // en: TODO 6. How does the last active process notice? Call node.elect().
    // fr: TODO 3. Que fait un processus passif ?
    // fr: TODO 4. Un tag doit atteindre deux actifs. Qui le porte au second ?
    // fr: TODO 5. Avec trois tags en main : rester actif ou non, et avec quel tag ?
    // fr: TODO 6. Comment le dernier actif s’en aperçoit-il ? Appelez node.elect().
  },
} satisfies Algorithm<State, Message>
