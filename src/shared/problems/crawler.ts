import type { ProblemText } from '../problem.ts'

const resumeIt = { en: 'Resume it: nothing is lost.', fr: 'Reprenez-la : rien n’est perdu.' }
const giveListAgain = {
  en: 'Start it again with its list or site and the same folder: what is saved is not downloaded twice.',
  fr: 'Relancez-la avec sa liste ou son site et le même dossier : ce qui est enregistré ne sera pas retéléchargé.',
}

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
  'folder-gone': {
    en: '{folder} was removed, renamed or disconnected during the crawl, which has stopped.',
    fr: '{folder} a été supprimé, renommé ou déconnecté pendant la collecte, qui s’est arrêtée.',
    advice: {
      en: 'If the folder still exists, resume the crawl where it is now. Otherwise start again.',
      fr: 'Si le dossier existe encore, reprenez la collecte là où il se trouve. Sinon, recommencez.',
    },
  },
  'folder-unfinished': {
    en: '{folder} holds an unfinished crawl of other links. Pending links that this one would drop: {count}.',
    fr: '{folder} contient une collecte inachevée d’autres liens. Liens en attente que celle-ci abandonnerait : {count}.',
    advice: {
      en: 'Finish that crawl first (--out alone), choose another folder, or drop those links (--drop-pending).',
      fr: 'Terminez d’abord cette collecte, choisissez un autre dossier, ou abandonnez ces liens.',
    },
  },
  'login-needed': {
    en: 'The links to {origin} came with a login, and Ringside stores no password.',
    fr: 'Les liens vers {origin} comportaient un identifiant, et Ringside ne conserve aucun mot de passe.',
    advice: {
      en: 'Give the list or the site again, with its login, and the same folder.',
      fr: 'Indiquez de nouveau la liste ou le site, avec son identifiant, et le même dossier.',
    },
  },
  'login-wanted': {
    en: '{origin} asks for a login. Ringside stores none, so pasted links lose theirs when it is closed.',
    fr: '{origin} demande un identifiant. Ringside n’en conserve aucun : les liens collés perdent le leur à sa fermeture.',
  },
  'links-pending': {
    en: 'The crawl is not finished. Links still pending: {count}.',
    fr: 'La collecte n’est pas terminée. Liens encore en attente : {count}.',
    advice: resumeIt,
  },
  'files-missing': {
    en: 'The crawl is not finished. Saved files that are gone from the folder, or cut short: {count}.',
    fr: 'La collecte n’est pas terminée. Fichiers enregistrés disparus du dossier, ou tronqués : {count}.',
    advice: { en: 'Resume it to download them again.', fr: 'Reprenez-la pour les télécharger de nouveau.' },
  },
  'list-unread': {
    en: 'The crawl is not finished: its list was not read to the end.',
    fr: 'La collecte n’est pas terminée : sa liste n’a pas été lue jusqu’au bout.',
    advice: resumeIt,
  },
  'list-gone': {
    en: 'The crawl cannot be finished: its list, {path}, was not read to the end and is gone.',
    fr: 'La collecte ne peut pas être terminée : sa liste, {path}, n’a pas été lue jusqu’au bout et a disparu.',
    advice: giveListAgain,
  },
  'list-changed': {
    en: 'The crawl cannot be finished: its list, {path}, changed before it was read to the end.',
    fr: 'La collecte ne peut pas être terminée : sa liste, {path}, a changé avant d’être lue jusqu’au bout.',
    advice: giveListAgain,
  },
  'list-unknown': {
    en: 'An earlier version of Ringside began this crawl, and did not note whether its list was read to the end.',
    fr: 'Une version antérieure de Ringside a commencé cette collecte, sans noter si sa liste a été lue jusqu’au bout.',
    advice: giveListAgain,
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
