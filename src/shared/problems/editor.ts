import type { ProblemText } from '../problem.ts'

export const editorProblems = {
  'draft-unreadable': {
    en: 'The draft {path} is damaged or comes from a newer Ringside. It is left as it is.',
    fr: 'Le brouillon {path} est endommagé ou provient d’un Ringside plus récent. Il reste intact.',
  },
  'source-too-long': {
    en: '{name} would pass the limit of {limit} characters for an algorithm.',
    fr: '{name} dépasserait la limite de {limit} caractères pour un algorithme.',
  },
  'source-not-utf8': {
    en: '{path} is not in UTF-8, so saving over it would lose its accented letters.',
    fr: '{path} n’est pas en UTF-8 : l’écraser ferait perdre ses lettres accentuées.',
    advice: { en: 'Save under another name.', fr: 'Enregistrez sous un autre nom.' },
  },
  'source-exists': {
    en: '{path} already exists, so nothing was saved.',
    fr: '{path} existe déjà : rien n’a été enregistré.',
    advice: {
      en: 'Choose another name, or type its extension to replace it.',
      fr: 'Choisissez un autre nom, ou tapez son extension pour le remplacer.',
    },
  },
} satisfies Record<string, ProblemText>
