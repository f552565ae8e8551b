import type { ProblemText } from '../problem.ts'

export const crawlerProblems = {
  'crawl-no-source': {
    en: 'Give a list of links or a site to crawl.',
    fr: 'Indiquez une liste de liens ou un site à explorer.',
  },
  'crawl-no-destination': {
    en: 'Choose a folder for the files (--out), or discard them (--discard).',
    fr: 'Choisissez un dossier pour les fichiers, ou de ne pas les garder.',
  },
  'crawl-two-destinations': {
    en: 'Files are either saved (--out) or discarded (--discard), not both.',
    fr: 'Les fichiers sont soit enregistrés, soit ignorés, pas les deux.',
  },
  'crawl-sizes-crossed': {
    en: 'The smallest size is above the largest.',
    fr: 'La taille minimale dépasse la taille maximale.',
  },
  'crawl-bad-site': {
    en: '“{site}” is not the http or https address of a page.',
    fr: '« {site} » n’est pas l’adresse http ou https d’une page.',
  },
  'too-many-hosts': {
    en: 'The links name more than {limit} hosts. Split them into several crawls.',
    fr: 'Les liens désignent plus de {limit} hôtes. Répartissez-les en plusieurs collectes.',
  },
  'crawl-paused': { en: 'The crawl is paused.', fr: 'La collecte est en pause.' },
  'disk-full': {
    en: 'The disk is full, so the crawl is paused.',
    fr: 'Le disque est plein : la collecte est en pause.',
    advice: {
      en: 'Free some space and resume it: nothing is lost.',
      fr: 'Libérez de la place et reprenez-la : rien n’est perdu.',
    },
  },
  'folder-in-use': {
    en: 'Another crawl is using {folder}.',
    fr: 'Une autre collecte utilise {folder}.',
    advice: {
      en: 'Wait for it to end, or choose another folder.',
      fr: 'Attendez sa fin, ou choisissez un autre dossier.',
    },
  },
  'record-missing': { en: '{folder} holds no crawl.', fr: '{folder} ne contient aucune collecte.' },
  'record-newer': {
    en: '{path} was written by a newer version of Ringside, and is left as it is.',
    fr: '{path} provient d’une version plus récente de Ringside, et reste intact.',
    advice: {
      en: 'Update Ringside, or choose another folder.',
      fr: 'Mettez Ringside à jour, ou choisissez un autre dossier.',
    },
  },
  'record-damaged': {
    en: '{path} is damaged or is not a crawl’s record, and is left as it is.',
    fr: '{path} est endommagé ou n’est pas le registre d’une collecte, et reste intact.',
    advice: { en: 'Move it away, or choose another folder.', fr: 'Déplacez-le, ou choisissez un autre dossier.' },
  },
  'ca-file-invalid': {
    en: '{path} holds no certificate in PEM form.',
    fr: '{path} ne contient aucun certificat au format PEM.',
  },
} satisfies Record<string, ProblemText>
