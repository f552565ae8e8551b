import type { ProblemText } from '../problem.ts'

export const labProblems = {
  'profile-newer': {
    en: 'This testbed profile is of version {version}, which needs a newer Ringside.',
    fr: 'Ce profil de banc d’essai est de version {version} : il demande un Ringside plus récent.',
  },
  'profile-damaged': {
    en: '{path} is not a testbed profile: {detail}',
    fr: '{path} n’est pas un profil de banc d’essai : {detail}',
  },
  'profile-jitter': {
    en: 'Host {host}: the jitter cannot be more than the latency.',
    fr: 'Hôte {host} : la gigue ne peut pas dépasser la latence.',
  },
  'profile-sizes': {
    en: 'Host {host}: the smallest image cannot be larger than the largest.',
    fr: 'Hôte {host} : la plus petite image ne peut pas dépasser la plus grande.',
  },
  'testbed-cannot-listen': {
    en: 'The testbed could not open its ports on this machine ({detail}).',
    fr: 'Le banc d’essai n’a pas pu ouvrir ses ports sur cette machine ({detail}).',
  },
  'testbed-no-such-host': {
    en: 'The testbed has no host {host}: its hosts are numbered from 1 to {count}.',
    fr: 'Le banc d’essai n’a pas d’hôte {host} : ses hôtes vont de 1 à {count}.',
  },
  'lab-bad-url': {
    en: '“{url}” is neither an http or https address nor the word “testbed”.',
    fr: '« {url} » n’est ni une adresse http ou https, ni le mot « testbed ».',
  },
  'operator-needed': {
    en: 'A peak test overloads a server on purpose, and {host} is not this machine.',
    fr: 'Un test de pic surcharge volontairement un serveur, et {host} n’est pas cette machine.',
    advice: {
      en: 'If you operate it, state so by typing its name (--operator NAME).',
      fr: 'Si vous l’administrez, déclarez-le en saisissant son nom.',
    },
  },
} satisfies Record<string, ProblemText>
