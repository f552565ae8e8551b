import type { ProblemText } from '../problem.ts'

export const historyProblems = {
  'history-damaged': {
    en: 'The history file {path} is damaged. It is left as it is, and new runs are not kept.',
    fr: 'Le fichier d’historique {path} est endommagé. Il reste intact, et les nouvelles exécutions ne sont pas conservées.',
  },
  'history-newer': {
    en: 'The history file {path} comes from a newer Ringside. It is left as it is, and new runs are not kept.',
    fr: 'Le fichier d’historique {path} provient d’un Ringside plus récent. Il reste intact, et les nouvelles exécutions ne sont pas conservées.',
    advice: { en: 'Update Ringside to open it.', fr: 'Mettez Ringside à jour pour l’ouvrir.' },
  },
  'history-unavailable': {
    en: 'The history file {path} cannot be used: {detail}.',
    fr: 'Le fichier d’historique {path} est inutilisable : {detail}.',
  },
  'report-damaged': {
    en: 'A report in {path} is damaged. It is left as it is, and is not listed.',
    fr: 'Un rapport de {path} est endommagé. Il reste intact, mais n’est pas affiché.',
  },
  'report-full': {
    en: 'A report holds at most {limit} runs.',
    fr: 'Un rapport contient au plus {limit} exécutions.',
  },
  'run-damaged': { en: 'This run’s data is damaged.', fr: 'Les données de cette exécution sont endommagées.' },
  'run-not-found': { en: 'This run is no longer in the history.', fr: 'Cette exécution n’est plus dans l’historique.' },
} satisfies Record<string, ProblemText>
