import type { ProblemText } from '../problem.ts'

export const listProblems = {
  'list-empty': {
    en: 'The list holds no link.',
    fr: 'La liste ne contient aucun lien.',
    advice: {
      en: 'Write one link a line, starting with http:// or https://.',
      fr: 'Écrivez un lien par ligne, commençant par http:// ou https://.',
    },
  },
  'list-not-chosen': { en: 'Choose a list first.', fr: 'Choisissez d’abord une liste.' },
  'list-too-long-to-paste': {
    en: 'This list is too long to paste or drop. Open it as a file, which can be of any length.',
    fr: 'Cette liste est trop longue pour être collée ou déposée. Ouvrez-la comme fichier, sans limite de longueur.',
  },
  'list-without-links': {
    en: 'The list holds no link that starts with http:// or https://. Line {line} reads “{text}”.',
    fr: 'La liste ne contient aucun lien commençant par http:// ou https://. La ligne {line} est « {text} ».',
  },
  'list-wrong-format': {
    en: 'The list is a {format} file, not a text list of links.',
    fr: 'La liste est un fichier {format}, et non une liste de liens en texte.',
    advice: {
      en: 'Choose a text file with one link a line. From a spreadsheet, save as “CSV UTF-8”.',
      fr: 'Choisissez un fichier texte avec un lien par ligne. Depuis un tableur, enregistrez en « CSV UTF-8 ».',
    },
  },
  'list-not-text': {
    en: 'The list is not UTF-8 text.',
    fr: 'La liste n’est pas du texte UTF-8.',
    advice: {
      en: 'Save it again as UTF-8 text or “CSV UTF-8”.',
      fr: 'Enregistrez-la de nouveau en texte UTF-8 ou en « CSV UTF-8 ».',
    },
  },
  'list-several-columns': {
    en: 'Several columns of the list hold links: {columns}.',
    fr: 'Plusieurs colonnes de la liste contiennent des liens : {columns}.',
    advice: {
      en: 'Choose one by its name or number, in the Column field or with --column.',
      fr: 'Choisissez-en une par son nom ou son numéro, dans le champ Colonne ou avec --column.',
    },
  },
  'list-unknown-column': {
    en: 'The list has no column “{column}” with links. They are in: {columns}.',
    fr: 'La liste n’a pas de colonne « {column} » contenant des liens. Ils se trouvent dans : {columns}.',
  },

  'line-not-a-link': {
    en: 'No link that starts with http:// or https://.',
    fr: 'Aucun lien commençant par http:// ou https://.',
  },
  'line-other-scheme': {
    en: 'Only http and https links are downloaded, not {scheme}.',
    fr: 'Seuls les liens http et https sont téléchargés, pas {scheme}.',
  },
  'line-invalid-link': {
    en: 'The link’s host or port is not valid.',
    fr: 'L’hôte ou le port du lien n’est pas valide.',
  },
  'line-several-links': {
    en: 'Several links on one line. Give each its own.',
    fr: 'Plusieurs liens sur une même ligne. Donnez à chacun la sienne.',
  },
  'line-too-long': { en: 'Longer than {limit} characters.', fr: 'Plus de {limit} caractères.' },
  'line-not-utf8': {
    en: 'The link has a character that is not UTF-8. Save the list as UTF-8.',
    fr: 'Le lien contient un caractère qui n’est pas en UTF-8. Enregistrez la liste en UTF-8.',
  },

  'sitemap-too-large': {
    en: 'The sitemap is larger than {megabytes} MB once decompressed.',
    fr: 'Le plan du site dépasse {megabytes} Mo une fois décompressé.',
  },
  'sitemap-damaged': { en: 'The compressed sitemap is damaged.', fr: 'Le plan du site compressé est endommagé.' },
} satisfies Record<string, ProblemText>
