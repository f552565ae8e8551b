import type { ProblemText } from '../problem.ts'

const retryThenCheck = {
  en: 'Retry the failed links. If it fails again, the server’s own copy is probably at fault.',
  fr: 'Relancez les échecs. Si l’erreur persiste, l’exemplaire du serveur est sans doute en cause.',
}

/** Why what a server sent was not accepted. */
export const contentProblems = {
  'file-cut-short': {
    en: 'The file is incomplete: it stops before the end that its format requires ({format}).',
    fr: 'Le fichier est incomplet : il s’arrête avant la fin prévue par son format ({format}).',
    advice: retryThenCheck,
  },
  'file-damaged': {
    en: 'The file is damaged: it does not follow the format that it starts in ({format}).',
    fr: 'Le fichier est endommagé : la suite ne respecte pas le format annoncé à son début ({format}).',
    advice: retryThenCheck,
  },
  'file-blank': {
    en: 'The server sent zeros, and not an image.',
    fr: 'Le serveur a envoyé des octets nuls, et non une image.',
    advice: retryThenCheck,
  },
  'page-too-large': {
    en: 'The page or sitemap is larger than the limit of {megabytes} MB. Only the links before that were taken.',
    fr: 'La page ou le plan du site dépasse la limite de {megabytes} Mo. Seuls les liens situés avant ont été pris.',
    advice: {
      en: 'Save its links in a file, and crawl that as a list, which can be of any length.',
      fr: 'Enregistrez ses liens dans un fichier et collectez-le comme liste, sans limite de longueur.',
    },
  },
  'page-links-too-long': {
    en: 'The page has a link to a file that is longer than {limit} characters. Its other links were taken.',
    fr: 'La page contient un lien vers un fichier qui dépasse {limit} caractères. Ses autres liens ont été pris.',
  },
  'sitemap-cut-short': {
    en: 'The sitemap stops before its end. Only the links before the cut were taken.',
    fr: 'Le plan du site s’arrête avant sa fin. Seuls les liens qui précèdent la coupure ont été pris.',
    advice: retryThenCheck,
  },
} satisfies Record<string, ProblemText>
