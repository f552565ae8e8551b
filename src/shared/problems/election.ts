import type { ProblemText } from '../problem.ts'

export const electionProblems = {
  'algorithm-unknown': {
    en: '“{name}” is neither a file nor a built-in algorithm ({names}).',
    fr: '« {name} » n’est ni un fichier ni un algorithme intégré ({names}).',
  },
  'algorithm-not-given': {
    en: 'Name an algorithm ({names}), an algorithm’s file, or a scenario with --scenario.',
    fr: 'Indiquez un algorithme ({names}), un fichier d’algorithme, ou un scénario avec --scenario.',
  },
  'ring-too-small': {
    en: 'A ring needs at least two processes, and this one has {size}.',
    fr: 'Un anneau demande au moins deux processus, et celui-ci en a {size}.',
  },
  'ring-too-large': {
    en: '{algorithm} on {size} processes would need about {megabytes} MB of memory. The largest size that fits is {fits}.',
    fr: '{algorithm} sur {size} processus demanderait environ {megabytes} Mo de mémoire. La plus grande taille possible est {fits}.',
  },
  'size-contradicts-ids': {
    en: 'The size is {size}, but {count} ids are given. A list of ids sets the size by itself.',
    fr: 'La taille est {size}, mais {count} identifiants sont donnés. Une liste d’identifiants fixe la taille à elle seule.',
  },
  'ids-repeated': {
    en: 'Duplicate ids: {id} is given to more than one process.',
    fr: 'Identifiants en double : {id} est donné à plusieurs processus.',
    advice: {
      en: 'Change one, or switch on duplicate ids to see what breaks.',
      fr: 'Changez-en un, ou autorisez les identifiants en double pour voir ce qui casse.',
    },
  },
  'no-initiator': {
    en: 'There is no initiator, so nothing would ever happen. Choose at least one.',
    fr: 'Il n’y a aucun initiateur : rien ne se passerait. Choisissez-en au moins un.',
  },
  'too-many-initiators': {
    en: 'A ring of {size} processes cannot have {count} initiators.',
    fr: 'Un anneau de {size} processus ne peut pas avoir {count} initiateurs.',
  },
  'position-outside-ring': {
    en: '“{field}” names position {position}, but the ring’s positions go from 1 to {size}.',
    fr: '« {field} » désigne la position {position}, mais celles de l’anneau vont de 1 à {size}.',
  },
  'choice-impossible': {
    en: 'Manual choice {choice} cannot be made: position {position} has no such step to take at that point.',
    fr: 'Le choix manuel {choice} est impossible : la position {position} n’a pas une telle étape à faire à ce moment.',
    advice: {
      en: 'The choices were made for another ring, seed or algorithm.',
      fr: 'Ces choix ont été faits pour un autre anneau, une autre graine ou un autre algorithme.',
    },
  },
  'draw-impossible': {
    en: 'A manual choice forces a draw of {draw}, but the algorithm draws from 1 to {count}.',
    fr: 'Un choix manuel impose le tirage {draw}, mais l’algorithme tire entre 1 et {count}.',
  },
  'loop-not-closed': {
    en: 'The scenario’s loop does not bring the ring back to where the loop began.',
    fr: 'La boucle du scénario ne ramène pas l’anneau à l’état où elle a commencé.',
  },
  'trace-too-long': {
    en: 'This run is too long to trace: a trace holds at most {limit} steps. Use a smaller ring or set a budget.',
    fr: 'Cette exécution est trop longue pour être tracée : une trace contient au plus {limit} étapes. Réduisez l’anneau ou fixez un budget.',
  },
  'scenario-damaged': {
    en: 'This is not a Ringside scenario, or it is damaged: {detail}',
    fr: 'Ce n’est pas un scénario Ringside, ou il est abîmé : {detail}',
  },
  'scenario-too-new': {
    en: 'This scenario has format version {version}, and this Ringside reads up to version {known}. Update Ringside.',
    fr: 'Ce scénario est au format {version}, et ce Ringside lit jusqu’au format {known}. Mettez Ringside à jour.',
  },
  'sweep-too-large': {
    en: 'This sweep has more than {limit} combinations. Split it into several.',
    fr: 'Ce balayage compte plus de {limit} combinaisons. Découpez-le en plusieurs.',
  },
} satisfies Record<string, ProblemText>
