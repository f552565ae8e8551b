import type { ProblemText } from '../problem.ts'

export const generalProblems = {
  unexpected: { en: 'Unexpected error: {detail}', fr: 'Erreur inattendue : {detail}' },
  'unknown-request': {
    en: 'Ringside has no operation named “{name}”.',
    fr: 'Ringside n’a pas d’opération « {name} ».',
  },
  'out-of-memory': {
    en: 'The job ran out of memory. Try a smaller size.',
    fr: 'La tâche a manqué de mémoire. Essayez une taille plus petite.',
  },
  'job-cancelled': { en: 'The job was cancelled.', fr: 'La tâche a été annulée.' },
  disconnected: {
    en: 'The link to Ringside is lost. Start it again and open the address that it prints.',
    fr: 'La liaison avec Ringside est perdue. Relancez-le et ouvrez l’adresse qu’il affiche.',
  },
  'port-in-use': { en: 'Port {port} is already in use.', fr: 'Le port {port} est déjà utilisé.' },

  'input-invalid': { en: '“{field}” is not valid.', fr: '« {field} » n’est pas valide.' },
  'input-wrong-type': {
    en: '“{field}” is missing or of the wrong kind ({expected} expected).',
    fr: '« {field} » est absent ou d’un mauvais type ({expected} attendu).',
  },
  'input-not-a-number': { en: '“{field}” must be a number.', fr: '« {field} » doit être un nombre.' },
  'input-not-whole': { en: '“{field}” must be a whole number.', fr: '« {field} » doit être un nombre entier.' },
  'input-too-small': { en: '“{field}” must be at least {limit}.', fr: '« {field} » doit valoir au moins {limit}.' },
  'input-not-above': { en: '“{field}” must be more than {limit}.', fr: '« {field} » doit dépasser {limit}.' },
  'input-too-big': { en: '“{field}” must be at most {limit}.', fr: '« {field} » doit valoir au plus {limit}.' },
  'input-too-short': {
    en: '“{field}” is too short: its least length is {limit}.',
    fr: '« {field} » est trop court : sa longueur minimale est {limit}.',
  },
  'input-too-long': {
    en: '“{field}” is too long: its greatest length is {limit}.',
    fr: '« {field} » est trop long : sa longueur maximale est {limit}.',
  },
  'input-not-an-option': { en: '“{field}” must be one of: {options}.', fr: '« {field} » doit être parmi : {options}.' },
  'input-unknown-field': { en: '“{field}” is not a known setting.', fr: '« {field} » n’est pas un réglage connu.' },

  'file-not-found': { en: '{path} does not exist.', fr: '{path} n’existe pas.' },
  'run-under-way': {
    en: 'A run of the same kind is under way, and this would stop it.',
    fr: 'Une exécution du même type est en cours, et cela l’arrêterait.',
    advice: {
      en: 'Wait for it to end, or cancel it first.',
      fr: 'Attendez qu’elle se termine, ou annulez-la d’abord.',
    },
  },
  'file-forbidden': { en: 'Access to {path} is not permitted.', fr: 'L’accès à {path} n’est pas autorisé.' },
  'file-in-use': {
    en: '{path} is open in another program, or cannot be replaced.',
    fr: '{path} est ouvert dans un autre programme, ou ne peut pas être remplacé.',
    advice: { en: 'Close it there, or choose another name.', fr: 'Fermez-le, ou choisissez un autre nom.' },
  },
  'file-is-folder': { en: '{path} is a folder, not a file.', fr: '{path} est un dossier, pas un fichier.' },
  'folder-is-file': { en: '{path} is not a folder.', fr: '{path} n’est pas un dossier.' },
  'path-too-long': { en: 'The path {path} is too long.', fr: 'Le chemin {path} est trop long.' },
  'file-too-large': {
    en: '{path} is larger than the limit of {kilobytes} KB.',
    fr: '{path} dépasse la limite de {kilobytes} Ko.',
  },
  'file-kind-unknown': {
    en: 'Ringside opens {kinds} files, and {name} is not one.',
    fr: 'Ringside ouvre les fichiers {kinds}, et {name} n’en est pas un.',
  },
  'settings-unreadable': {
    en: '{path} is damaged or comes from a newer Ringside. It is left as it is, so settings will last only until you quit.',
    fr: '{path} est endommagé ou provient d’un Ringside plus récent. Il reste intact : les réglages ne dureront que jusqu’à la fermeture.',
    advice: { en: 'To start afresh, delete that file.', fr: 'Pour repartir de zéro, supprimez ce fichier.' },
  },
  'no-space-left': { en: 'The disk is full.', fr: 'Le disque est plein.' },
} satisfies Record<string, ProblemText>
