import { peakTexts } from './peak/texts.ts'
import type { Words } from './quantities.ts'

/** A slot is `{name}`, or `{name:kind}` where the kind is a quantity or `label`. */
export const findingTexts = {
  'nothing-measured': {
    en: 'No download was completed, so there is nothing to conclude.',
    fr: 'Aucun téléchargement n’a abouti : il n’y a rien à conclure.',
  },

  'trace-whole': {
    en: '{bytes:bytes} arrived in {seconds:seconds}, at {rate:rate} over the whole response time.',
    fr: '{bytes:bytes} reçus en {seconds:seconds}, soit {rate:rate} sur tout le temps de réponse.',
  },
  'trace-longest': {
    en: 'The first byte came after {wait:seconds}. The longest phase is “{phase:label}”, with {share:percent} of the time.',
    fr: 'Le premier octet arrive après {wait:seconds}. La phase la plus longue est « {phase:label} », avec {share:percent} du temps.',
  },
  'trace-buffers': {
    en: 'A buffer of {small} bytes took {smallReads} reads and {smallCpu:seconds} of processor time, for {smallRate:rate}; one of {large} bytes took {largeReads} reads and {largeCpu:seconds}, for {largeRate:rate}.',
    fr: 'Un tampon de {small} octets demande {smallReads} lectures et {smallCpu:seconds} de processeur, pour {smallRate:rate} ; un de {large} octets, {largeReads} lectures et {largeCpu:seconds}, pour {largeRate:rate}.',
  },

  'monitor-times': {
    en: 'Over {count} downloads, the median response time is {median:seconds}; nine in ten took from {low:seconds} to {high:seconds}.',
    fr: 'Sur {count} téléchargements, le temps de réponse médian est de {median:seconds} ; neuf sur dix ont pris de {low:seconds} à {high:seconds}.',
  },
  'monitor-steady': {
    en: 'Throughput is steady: {rate:rate}, give or take {variation:percent}.',
    fr: 'Le débit est stable : {rate:rate}, à {variation:percent} près.',
  },
  'monitor-varies': {
    en: 'Throughput is {rate:rate} on average but varies by {variation:percent}: one measurement says little about the next.',
    fr: 'Le débit est de {rate:rate} en moyenne mais varie de {variation:percent} : une mesure renseigne peu sur la suivante.',
  },

  'survey-total': {
    en: 'Links downloaded: {count} of {links}, from {smallest:bytes} to {largest:bytes}, in {shortest:seconds} to {longest:seconds}.',
    fr: 'Liens téléchargés : {count} sur {links}, de {smallest:bytes} à {largest:bytes}, en {shortest:seconds} à {longest:seconds}.',
  },
  'survey-servers': {
    en: 'The fastest server ({fastest}, {fastRate:rate}) is {ratio} times as fast as the slowest ({slowest}, {slowRate:rate}).',
    fr: 'Le serveur le plus rapide ({fastest}, {fastRate:rate}) va {ratio} fois plus vite que le plus lent ({slowest}, {slowRate:rate}).',
  },
  'survey-size-tells': {
    en: 'Size explains {share:percent} of the differences in time, so a download’s time can be estimated from its size.',
    fr: 'La taille explique {share:percent} des écarts de durée : elle permet d’estimer le temps d’un téléchargement.',
  },
  'survey-size-misleads': {
    en: 'Size explains only {share:percent} of the differences in time, so it is not enough to estimate a download’s time.',
    fr: 'La taille n’explique que {share:percent} des écarts de durée : elle ne suffit pas à estimer le temps d’un téléchargement.',
  },

  'parallel-run': {
    en: '{assignment:label} assignment: {seconds:seconds} at {rate:rate}, with the workers idle {idle:percent} of the time.',
    fr: '{assignment:label} : {seconds:seconds} à {rate:rate}, avec des workers inactifs {idle:percent} du temps.',
  },
  'parallel-dynamic-wins': {
    en: 'Dynamic assignment is {ratio} times as fast: no worker stops while links remain.',
    fr: 'L’assignement dynamique est {ratio} fois plus rapide : aucun worker ne s’arrête tant qu’il reste des liens.',
  },
  'parallel-no-gain': {
    en: 'On this list, dynamic assignment gains nothing from keeping workers busy. It ran at {ratio} times the speed of static assignment.',
    fr: 'Sur cette liste, l’assignement dynamique ne gagne rien à occuper les workers. Il est allé à {ratio} fois la vitesse du statique.',
  },

  'sweep-knee': {
    en: 'Recommended number of workers: {workers}. It reaches {rate:rate}, which is {share:percent} of the best bandwidth measured.',
    fr: 'Nombre de workers conseillé : {workers}. Il atteint {rate:rate}, soit {share:percent} du meilleur débit mesuré.',
  },
  'sweep-no-knee': {
    en: 'Bandwidth was still rising at the last step (workers: {workers}, {rate:rate}): the knee lies further on.',
    fr: 'Le débit montait encore au dernier palier (workers : {workers}, {rate:rate}) : le coude est au-delà.',
  },
  'sweep-beyond': {
    en: 'Going on to {workers} workers takes the response time from {from:seconds} to {to:seconds}, for {rate:rate}.',
    fr: 'Passer à {workers} workers porte le temps de réponse de {from:seconds} à {to:seconds}, pour {rate:rate}.',
  },

  ...peakTexts,

  'schedule-fastest': {
    en: 'Most bandwidth: “{best:label}”, with {rate:rate}, which is {ratio} times that of “{worst:label}”.',
    fr: 'Meilleur débit : « {best:label} », avec {rate:rate}, soit {ratio} fois celui de « {worst:label} ».',
  },
  'schedule-level': {
    en: 'Bandwidth is about {rate:rate}, whichever scheduler was run.',
    fr: 'Le débit est d’environ {rate:rate}, quel que soit l’ordonnanceur essayé.',
  },
  'schedule-gentlest': {
    en: 'Most even load: “{best:label}”, with {cmax} connections on its busiest host, against {worstCmax} for “{worst:label}”.',
    fr: 'Charge la mieux répartie : « {best:label} », avec {cmax} connexions sur l’hôte le plus chargé, contre {worstCmax} pour « {worst:label} ».',
  },

  'host-cap': {
    en: 'The cap of {limit} connections a host held workers back, so it limits this result. It is lifted for hosts that you state you operate.',
    fr: 'Le plafond de {limit} connexions par hôte a retenu des workers : il limite ce résultat. Il est levé pour les hôtes que vous déclarez administrer.',
  },
  'crawl-delay': {
    en: 'A server asked for pauses (Crawl-delay or Retry-After), which were kept and limit this result.',
    fr: 'Un serveur a demandé des pauses (Crawl-delay ou Retry-After) : elles ont été respectées et limitent ce résultat.',
  },
  'cpu-limit': {
    en: 'This machine’s processor was fully busy for {share:percent} of the run: there it was the limit, not the network.',
    fr: 'Le processeur de cette machine était saturé pendant {share:percent} de la mesure : c’était alors lui la limite, pas le réseau.',
  },
  'local-limit': {
    en: 'This machine ran out of file descriptors or ports {count} times: that limit is its own, not the server’s.',
    fr: 'Cette machine a manqué {count} fois de descripteurs de fichier ou de ports : cette limite est la sienne, pas celle du serveur.',
  },
  'long-downloads': {
    en: 'Some downloads outlasted their step, whose response time is therefore left out. Use longer steps.',
    fr: 'Des téléchargements ont duré plus que leur palier, dont le temps de réponse est donc omis. Allongez les paliers.',
  },
  'time-limit': {
    en: 'The time limit of {seconds:seconds} was reached before the end.',
    fr: 'La durée maximale de {seconds:seconds} a été atteinte avant la fin.',
  },
  'list-cut': {
    en: 'Only the first {count} links of the list were used.',
    fr: 'Seuls les {count} premiers liens de la liste ont été utilisés.',
  },
  cancelled: {
    en: 'The experiment was cancelled: these figures are partial.',
    fr: 'L’expérience a été annulée : ces chiffres sont partiels.',
  },
} satisfies Record<string, Words>
