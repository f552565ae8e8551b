import type { ProblemText } from '../problem.ts'

const keepItInState = {
  en: 'Keep everything that changes in “state”: the verifier sees nothing else, and processes share no memory.',
  fr: 'Gardez dans « state » tout ce qui change : le vérificateur ne voit rien d’autre, et les processus ne partagent aucune mémoire.',
}
const checkLoops = {
  en: 'Look for a loop that never ends. A handler reacts to one message and returns: it cannot wait for the next.',
  fr: 'Cherchez une boucle sans fin. Un gestionnaire réagit à un message puis se termine : il ne peut pas attendre le suivant.',
}

/** In an algorithm's problems, `{where}` is “file:line” or “file”; the line alone is in `line`, for the editor. */
export const verifierProblems = {
  'algorithm-syntax': { en: '{where}: syntax error: {detail}.', fr: '{where} : erreur de syntaxe : {detail}.' },
  'algorithm-no-export': {
    en: '{where}: the file exports no algorithm.',
    fr: '{where} : le fichier n’exporte aucun algorithme.',
    advice: {
      en: 'It must hold “export default { name, init, start, receive }”.',
      fr: 'Il doit contenir « export default { name, init, start, receive } ».',
    },
  },
  'algorithm-no-handler': {
    en: '{where}: the exported object has no function named “{handler}”.',
    fr: '{where} : l’objet exporté n’a pas de fonction nommée « {handler} ».',
  },
  'algorithm-import': {
    en: '{where}: “{module}” cannot be imported: an algorithm is one file, which imports only types.',
    fr: '{where} : impossible d’importer « {module} » : un algorithme tient en un fichier, qui n’importe que des types.',
  },
  'algorithm-async': {
    en: '{where}: a handler is one atomic step, so it cannot be “async” or a generator, nor use promises or timers.',
    fr: '{where} : un gestionnaire est une étape atomique : ni « async », ni générateur, ni promesse, ni minuterie.',
  },
  'algorithm-threw': { en: '{where}: the code threw {detail}', fr: '{where} : le code a levé {detail}' },
  'algorithm-endless': {
    en: '{where}: the code ran for too long without returning.',
    fr: '{where} : le code a tourné trop longtemps sans se terminer.',
    advice: checkLoops,
  },
  'algorithm-stack': {
    en: '{where}: calls are nested too deeply. Look for a function that calls itself without end.',
    fr: '{where} : trop d’appels imbriqués. Cherchez une fonction qui s’appelle elle-même sans fin.',
  },
  'algorithm-run-memory': {
    en: '{where}: the run was stopped, because its states and messages together passed {millions} million characters.',
    fr: '{where} : l’exécution a été arrêtée, car ses états et ses messages dépassaient ensemble {millions} millions de caractères.',
    advice: {
      en: 'Keep less in each state and message, or use a smaller ring.',
      fr: 'Gardez moins de données dans chaque état et chaque message, ou réduisez l’anneau.',
    },
  },
  'algorithm-memory': {
    en: '{where}: the code used more than {megabytes} MB of memory.',
    fr: '{where} : le code a utilisé plus de {megabytes} Mo de mémoire.',
    advice: checkLoops,
  },
  'algorithm-not-replayable': {
    en: '{where}: {name} is not available, because a run must replay exactly. Draw with node.random(k).',
    fr: '{where} : {name} n’est pas disponible, car une exécution doit se rejouer à l’identique. Tirez avec node.random(k).',
  },
  'algorithm-sends-left': {
    en: '{where}: sending to the left needs “bidirectional: true” on the exported object.',
    fr: '{where} : pour envoyer à gauche, il faut « bidirectional: true » dans l’objet exporté.',
  },
  'algorithm-bad-side': {
    en: '{where}: the second argument of node.send must be “left” or “right”, not {value}.',
    fr: '{where} : le second argument de node.send doit être « left » ou « right », pas {value}.',
  },
  'algorithm-bad-draw': {
    en: '{where}: node.random needs a whole number from 1 to {limit}, not {value}.',
    fr: '{where} : node.random attend un entier de 1 à {limit}, pas {value}.',
  },
  'algorithm-reads-id': {
    en: '{where}: node.id does not exist, because the algorithm declares “anonymous: true”.',
    fr: '{where} : node.id n’existe pas, car l’algorithme déclare « anonymous: true ».',
  },
  'algorithm-acts-in-init': {
    en: '{where}: “init” runs before anything moves, so it cannot call node.{action}. Do that in “start”.',
    fr: '{where} : « init » s’exécute avant tout échange et ne peut pas appeler node.{action}. Faites-le dans « start ».',
  },
  'algorithm-no-state': {
    en: '{where}: “init” must return the state as an object. In an arrow function, write “(node) => ({ … })”.',
    fr: '{where} : « init » doit renvoyer l’état sous forme d’objet. Dans une fonction fléchée, écrivez « (node) => ({ … }) ».',
  },
  'algorithm-returns-state': {
    en: '{where}: this handler returns a new state, which would be lost. Change “state” in place: “state.field = value”.',
    fr: '{where} : ce gestionnaire renvoie un nouvel état, qui serait perdu. Modifiez « state » sur place : « state.champ = valeur ».',
  },
  'algorithm-not-plain': {
    en: '{where}: {path} is not plain data ({found}).',
    fr: '{where} : {path} n’est pas une donnée simple ({found}).',
    advice: {
      en: 'Use numbers, strings, booleans, null, arrays and plain objects: an array for a Set, an object for a Map.',
      fr: 'Utilisez des nombres, des chaînes, des booléens, null, des tableaux et des objets simples : un tableau pour un Set, un objet pour une Map.',
    },
  },
  'algorithm-not-a-number': {
    en: '{where}: {path} is NaN. Look for arithmetic on a field that is misspelt, or that “init” does not set.',
    fr: '{where} : {path} vaut NaN. Cherchez un calcul sur un champ mal orthographié, ou que « init » ne définit pas.',
  },
  'algorithm-circular': {
    en: '{where}: {path} contains itself, or is nested more than {limit} levels deep.',
    fr: '{where} : {path} se contient lui-même, ou dépasse {limit} niveaux d’imbrication.',
  },
  'algorithm-too-large': {
    en: '{where}: {path} is larger than the limit of {kilobytes} KB.',
    fr: '{where} : {path} dépasse la limite de {kilobytes} Ko.',
  },
  'algorithm-too-many-sends': {
    en: '{where}: one step sends more than {limit} messages, or more than {kilobytes} KB in all.',
    fr: '{where} : une seule étape envoie plus de {limit} messages, ou plus de {kilobytes} Ko en tout.',
    advice: checkLoops,
  },
  'algorithm-shared-object': {
    en: '{where}: {path} is an object made outside the handlers, which every process would share.',
    fr: '{where} : {path} est un objet créé hors des gestionnaires, que tous les processus partageraient.',
    advice: { en: 'Store a copy: structuredClone(value).', fr: 'Stockez une copie : structuredClone(valeur).' },
  },
  'algorithm-hidden-variable': {
    en: '{where}: a handler changes “{name}”, which is declared outside the handlers.',
    fr: '{where} : un gestionnaire modifie « {name} », qui est déclaré hors des gestionnaires.',
    advice: keepItInState,
  },
  'algorithm-read-only': {
    en: '{where}: this changes a constant, “node”, “this”, a global, or an object made outside the handlers ({detail}).',
    fr: '{where} : ceci modifie une constante, « node », « this », une globale ou un objet créé hors des gestionnaires ({detail}).',
    advice: keepItInState,
  },
  'algorithm-hidden-state': {
    en: '{where}: the same state and message gave two different results, so something is remembered outside “state”.',
    fr: '{where} : le même état et le même message ont donné deux résultats différents : quelque chose est mémorisé hors de « state ».',
    advice: keepItInState,
  },

  // Only stored gradings have this one.
  'grade-nothing-found': {
    en: '{path} holds no .ts or .js file.',
    fr: '{path} ne contient aucun fichier .ts ou .js.',
  },
  'grade-empty': { en: '{path}: the folder or archive is empty.', fr: '{path} : le dossier ou l’archive est vide.' },
  'grade-other-files': {
    en: '{path}: no .ts or .js file to grade, only {found}',
    fr: '{path} : aucun fichier .ts ou .js à noter, seulement {found}',
  },
  'grade-other-file': {
    en: '{path} is not a .ts or .js file.',
    fr: '{path} n’est pas un fichier .ts ou .js.',
  },
  'grade-cancelled': {
    en: '{path} was not graded: the grading was cancelled first.',
    fr: '{path} n’a pas été noté : la notation a été annulée avant.',
  },
  'grade-too-many-files': {
    en: 'There are more than {limit} files to grade. Choose a smaller folder or archive.',
    fr: 'Il y a plus de {limit} fichiers à noter. Choisissez un dossier ou une archive plus petits.',
  },
  'archive-damaged': {
    en: '{path} is damaged, or is not an archive.',
    fr: '{path} est endommagé, ou n’est pas une archive.',
  },
  'archive-entry-damaged': {
    en: '{path} cannot be unpacked: it is damaged, or compressed in a way that Ringside does not read.',
    fr: '{path} ne peut pas être décompressé : il est endommagé, ou compressé d’une façon que Ringside ne lit pas.',
  },
  'archive-encrypted': {
    en: '{path} is protected by a password. Unpack its archive first.',
    fr: '{path} est protégé par un mot de passe. Décompressez d’abord son archive.',
  },
  'archive-unsupported': {
    en: '{path} is a kind of archive that Ringside does not open. Unpack it first.',
    fr: '{path} est un type d’archive que Ringside n’ouvre pas. Décompressez-la d’abord.',
  },
  'archive-too-large': {
    en: '{path} unpacks to more than {megabytes} MB.',
    fr: '{path} dépasse {megabytes} Mo une fois décompressé.',
  },
  'archive-too-deep': {
    en: '{path} is inside more than {limit} archives.',
    fr: '{path} est imbriqué dans plus de {limit} archives.',
  },
} satisfies Record<string, ProblemText>
