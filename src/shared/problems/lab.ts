import type { ProblemText } from '../problem.ts'

export const labProblems = {
  'profile-newer': {
    en: 'This testbed profile is of version {version}, which needs a newer Ringside.',
    fr: 'Ce profil de banc d’essai est de version {version} : il demande un Ringside plus récent.',
  },
  'profile-damaged': {
    en: '{path} is not a testbed profile: {detail}',
    fr: '{path} n’est pas un profil de banc d’essai : {detail}',
  },
  'profile-jitter': {
    en: 'Host {host}: the jitter cannot be more than the latency.',
    fr: 'Hôte {host} : la gigue ne peut pas dépasser la latence.',
  },
  'profile-sizes': {
    en: 'Host {host}: the smallest image cannot be larger than the largest.',
    fr: 'Hôte {host} : la plus petite image ne peut pas dépasser la plus grande.',
  },
  'testbed-cannot-listen': {
    en: 'The testbed could not open its ports on this machine ({detail}).',
    fr: 'Le banc d’essai n’a pas pu ouvrir ses ports sur cette machine ({detail}).',
  },
} satisfies Record<string, ProblemText>
