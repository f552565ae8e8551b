import { peakTexts } from '#experiments/peak/texts.ts'
import type { Words } from './quantities.ts'

/** A slot is `{name}`, or `{name:kind}` where the kind is a quantity or `label`. */
export const findingTexts = {
  'nothing-measured': {
    en: 'No download was completed, so there is nothing to conclude.',
    fr: 'Aucun téléchargement n’a abouti : il n’y a rien à conclure.',
  },
  'too-little': {
    en: 'The downloads brought too little data to conclude anything.',
    fr: 'Les téléchargements ont apporté trop peu de données pour conclure.',
  },
  losses: {
    en: 'Downloads that did not complete: {count} of {total} (failed: {failed}, refused: {refused}, skipped: {skipped}).',
    fr: 'Téléchargements non aboutis : {count} sur {total} (échecs : {failed}, refus : {refused}, ignorés : {skipped}).',
  },
  'error-pages': {
    en: 'Error pages brought {bytes:bytes} more, which count in no size and no rate.',
    fr: 'Les pages d’erreur ont apporté {bytes:bytes} de plus, qui ne comptent dans aucune taille ni aucun débit.',
  },
  'size-varies': {
    en: 'The server did not always send the same file: its size ran from {smallest:bytes} to {largest:bytes}. The downloads’ times and rates cannot be compared.',
    fr: 'Le serveur n’a pas toujours envoyé le même fichier : sa taille va de {smallest:bytes} à {largest:bytes}. Les durées et les débits des téléchargements ne sont pas comparables.',
  },

  'trace-whole': {
    en: '{bytes:bytes} arrived in {seconds:seconds}, at {rate:rate} over the whole response time.',
    fr: '{bytes:bytes} reçus en {seconds:seconds}, soit {rate:rate} sur tout le temps de réponse.',
  },
  'trace-longest': {
    en: 'The first byte came {wait:seconds} after the start. The longest phase is “{phase:label}”, with {share:percent} of the time.',
    fr: 'Le premier octet arrive {wait:seconds} après le départ. La phase la plus longue est « {phase:label} », avec {share:percent} du temps.',
  },
  'trace-buffers': {
    en: 'A buffer of {small} bytes gave {smallRate:rate} (reads: {smallReads}, processor time: {smallCpu:seconds}), and one of {large} bytes gave {largeRate:rate} (reads: {largeReads}, processor time: {largeCpu:seconds}).',
    fr: 'Un tampon de {small} octets donne {smallRate:rate} (lectures : {smallReads}, processeur : {smallCpu:seconds}) ; un de {large} octets, {largeRate:rate} (lectures : {largeReads}, processeur : {largeCpu:seconds}).',
  },

  'monitor-times': {
    en: 'Over {count} downloads, the median response time is {median:seconds}; nine in ten took from {low:seconds} to {high:seconds}.',
    fr: 'Sur {count} téléchargements, le temps de réponse médian est de {median:seconds} ; neuf sur dix ont pris de {low:seconds} à {high:seconds}.',
  },
  'monitor-steady': {
    en: 'Throughput is steady: {rate:rate}, give or take {variation:percent}.',
    fr: 'Le débit est stable : {rate:rate}, à {variation:percent} près.',
  },
  'monitor-varies': {
    en: 'Throughput varies: {rate:rate} on average, give or take {variation:percent}, so one measurement is not enough.',
    fr: 'Le débit varie : {rate:rate} en moyenne, à {variation:percent} près. Une seule mesure ne suffit donc pas.',
  },
  'monitor-when-served': {
    en: 'The downloads that completed ran at {rate:rate} on average, which leaves out the interruptions.',
    fr: 'Les téléchargements aboutis ont un débit moyen de {rate:rate}, qui ne rend pas compte des interruptions.',
  },
  'monitor-few': {
    en: 'Downloads completed: {count}, in {min:seconds} to {max:seconds}. That is too few to tell how much the server varies.',
    fr: 'Téléchargements aboutis : {count}, en {min:seconds} à {max:seconds}. C’est trop peu pour dire si le serveur est régulier.',
  },
  'monitor-stall': {
    en: 'The slowest download took {max:seconds}, far longer than the others.',
    fr: 'Le téléchargement le plus lent a pris {max:seconds}, bien plus que les autres.',
  },
  'monitor-gap': {
    en: 'Service was interrupted: no download completed for {seconds:seconds}, from {from:seconds} into the run.',
    fr: 'Le service a été interrompu : aucun téléchargement n’a abouti pendant {seconds:seconds}, à partir de {from:seconds} de mesure.',
  },
  'monitor-gaps': {
    en: 'Service was interrupted several times. In the longest gap, no download completed for {seconds:seconds}, from {from:seconds} into the run.',
    fr: 'Le service a été interrompu plusieurs fois. Au plus long, aucun téléchargement n’a abouti pendant {seconds:seconds}, à partir de {from:seconds} de mesure.',
  },
  'monitor-unfinished': {
    en: 'The last download was still unfinished after {seconds:seconds}, with {bytes:bytes} received.',
    fr: 'Le dernier téléchargement était encore inachevé après {seconds:seconds} ; données reçues : {bytes:bytes}.',
  },

  'survey-total': {
    en: 'Links downloaded: {count} of {links}, from {smallest:bytes} to {largest:bytes}, in {shortest:seconds} to {longest:seconds}.',
    fr: 'Liens téléchargés : {count} sur {links}, de {smallest:bytes} à {largest:bytes}, en {shortest:seconds} à {longest:seconds}.',
  },
  'survey-servers': {
    en: 'The fastest server ({fastest}, {fastRate:rate}) is {ratio} times as fast as the slowest ({slowest}, {slowRate:rate}).',
    fr: 'Le serveur le plus rapide ({fastest}, {fastRate:rate}) va {ratio} fois plus vite que le plus lent ({slowest}, {slowRate:rate}).',
  },
  'survey-servers-unlike': {
    en: 'Throughput runs from {slowRate:rate} ({slowest}) to {fastRate:rate} ({fastest}). Their files differ in size ({slowSize:bytes} and {fastSize:bytes}), so this does not say how much faster one server is.',
    fr: 'Le débit va de {slowRate:rate} ({slowest}) à {fastRate:rate} ({fastest}). Leurs fichiers sont de tailles différentes ({slowSize:bytes} et {fastSize:bytes}) : cela ne dit pas de combien un serveur est plus rapide.',
  },
  'survey-servers-alike': {
    en: 'Throughput is much the same on every server: from {slowRate:rate} to {fastRate:rate}.',
    fr: 'Le débit est à peu près le même sur tous les serveurs : de {slowRate:rate} à {fastRate:rate}.',
  },
  'survey-waits': {
    en: 'The first byte takes from {least:seconds} ({nearest}) to {most:seconds} ({farthest}).',
    fr: 'Le premier octet met de {least:seconds} ({nearest}) à {most:seconds} ({farthest}).',
  },
  'survey-cut-short': {
    en: 'Links not measured: {count}. The slowest may be among them, so servers and sizes are not compared.',
    fr: 'Liens non mesurés : {count}. Les plus lents en font peut-être partie : ni les serveurs ni les tailles ne sont comparés.',
  },
  'survey-cpu': {
    en: 'This machine’s processor held the downloads back, so neither servers nor sizes are compared.',
    fr: 'Le processeur de cette machine a freiné les téléchargements : ni les serveurs ni les tailles ne sont comparés.',
  },
  'survey-size-unknown': {
    en: 'The files are too few, or too alike in size, to tell whether size predicts time.',
    fr: 'Les fichiers sont trop peu nombreux, ou de tailles trop proches, pour dire si la taille prédit la durée.',
  },
  'survey-size-tells': {
    en: 'Size explains {share:percent} of the differences in time, so a download’s time can be estimated from its size.',
    fr: 'La taille explique {share:percent} des écarts de durée : elle permet d’estimer le temps d’un téléchargement.',
  },
  'survey-size-misleads': {
    en: 'Size explains only {share:percent} of the differences in time, so it is not enough to estimate a download’s time.',
    fr: 'La taille n’explique que {share:percent} des écarts de durée : elle ne suffit pas à estimer le temps d’un téléchargement.',
  },

  'parallel-run': {
    en: '{assignment:label} assignment: {seconds:seconds} at {rate:rate}, with the workers idle {idle:percent} of the time.',
    fr: '{assignment:label} : {seconds:seconds} à {rate:rate}, avec des workers inactifs {idle:percent} du temps.',
  },
  'parallel-dynamic-wins': {
    en: 'Dynamic assignment is {ratio} times as fast, because it leaves its workers idle less.',
    fr: 'L’assignement dynamique est {ratio} fois plus rapide, car il laisse moins ses workers inactifs.',
  },
  'parallel-no-gain': {
    en: 'On this list, dynamic assignment gains nothing from keeping workers busy. It ran at {ratio} times the speed of static assignment.',
    fr: 'Sur cette liste, l’assignement dynamique ne gagne rien à occuper les workers. Il est allé à {ratio} fois la vitesse du statique.',
  },
  'parallel-other-cause': {
    en: 'Dynamic assignment ran at {ratio} times the speed of static assignment, and workers left without links account for {share:percent} of the time gained. The rest has another cause, such as a cache that warmed up or a server whose speed varies.',
    fr: 'L’assignement dynamique est allé à {ratio} fois la vitesse du statique, et les workers restés sans liens expliquent {share:percent} du temps gagné. Le reste a une autre cause, par exemple un cache qui s’est rempli ou un serveur dont la vitesse varie.',
  },
  'parallel-no-choice': {
    en: 'The two assignments differ only with several workers and more links than workers (links: {links}, workers: {workers}), so they are not compared.',
    fr: 'Les deux assignements ne diffèrent qu’avec plusieurs workers et plus de liens que de workers (liens : {links}, workers : {workers}) : ils ne sont pas comparés.',
  },
  'parallel-unequal': {
    en: 'The two assignments did not receive the same files (static: {fixed}, dynamic: {free}), so their times are not compared.',
    fr: 'Les deux assignements n’ont pas reçu les mêmes fichiers (statique : {fixed}, dynamique : {free}) : leurs durées ne sont pas comparées.',
  },
  'parallel-too-short': {
    en: 'The list ended too quickly for the two assignments to be compared. Use more links or larger files.',
    fr: 'La liste s’est terminée trop vite pour comparer les deux assignements. Prenez plus de liens ou de plus gros fichiers.',
  },
  'parallel-cut': {
    en: '{assignment:label} assignment was stopped after {seconds:seconds}, before the end of the list (links downloaded: {count} of {links}).',
    fr: '{assignment:label} : arrêt après {seconds:seconds}, avant la fin de la liste (liens téléchargés : {count} sur {links}).',
  },

  'sweep-knee': {
    en: 'Recommended number of workers: {workers}. It reaches {rate:rate}, which is {share:percent} of the best bandwidth measured.',
    fr: 'Nombre de workers conseillé : {workers}. Il atteint {rate:rate}, soit {share:percent} du meilleur débit mesuré.',
  },
  'sweep-knee-sound': {
    en: 'Recommended number of workers: {workers}. It reaches {rate:rate}, which is {share:percent} of the best bandwidth measured without overloading the servers.',
    fr: 'Nombre de workers conseillé : {workers}. Il atteint {rate:rate}, soit {share:percent} du meilleur débit mesuré sans surcharger les serveurs.',
  },
  'sweep-knee-errors': {
    en: 'At that step, downloads that did not complete: {errors} of {total}.',
    fr: 'À ce palier, téléchargements non aboutis : {errors} sur {total}.',
  },
  'sweep-knee-held': {
    en: 'The next step was held back by something other than the network (“{limit:label}”), so the link may carry more.',
    fr: 'Le palier suivant a été limité par autre chose que le réseau (« {limit:label} ») : la ligne peut peut-être porter davantage.',
  },
  'sweep-strained': {
    en: 'Steps left out because servers refused or failed: {steps}. At the first (workers: {workers}), {errors} downloads of {total} did not complete.',
    fr: 'Paliers écartés pour refus ou erreurs des serveurs : {steps}. Au premier (workers : {workers}), {errors} téléchargements sur {total} n’ont pas abouti.',
  },
  'sweep-all-strained': {
    en: 'Servers refused or failed at every step, so no number of workers is recommended.',
    fr: 'Les serveurs ont refusé ou échoué à chaque palier : aucun nombre de workers n’est conseillé.',
  },
  'sweep-one-step': {
    en: 'One step alone (workers: {workers}, {rate:rate}) cannot show a knee, so no number of workers is recommended.',
    fr: 'Un seul palier (workers : {workers}, {rate:rate}) ne peut pas montrer de coude : aucun nombre de workers n’est conseillé.',
  },
  'sweep-cut-short': {
    en: 'The sweep stopped early (steps measured: {done} of {planned}), so no number of workers is recommended.',
    fr: 'Le balayage s’est arrêté avant la fin (paliers mesurés : {done} sur {planned}) : aucun nombre de workers n’est conseillé.',
  },
  'sweep-no-knee': {
    en: 'Bandwidth was still rising at the last step (workers: {workers}, {rate:rate}), so no number of workers is recommended. Add larger steps to find the knee.',
    fr: 'Le débit montait encore au dernier palier (workers : {workers}, {rate:rate}) : aucun nombre de workers n’est conseillé. Ajoutez des paliers plus grands pour trouver le coude.',
  },
  'sweep-beyond': {
    en: 'Going on to {workers} workers takes the response time from {from:seconds} to {to:seconds}, for {rate:rate}.',
    fr: 'Passer à {workers} workers porte le temps de réponse de {from:seconds} à {to:seconds}, pour {rate:rate}.',
  },

  ...peakTexts,

  'schedule-fastest': {
    en: 'Most bandwidth: “{best:label}”, with {rate:rate}, which is {ratio} times that of “{worst:label}”.',
    fr: 'Meilleur débit : « {best:label} », avec {rate:rate}, soit {ratio} fois celui de « {worst:label} ».',
  },
  'schedule-level': {
    en: 'Bandwidth is about {rate:rate}, whichever scheduler was run.',
    fr: 'Le débit est d’environ {rate:rate}, quel que soit l’ordonnanceur essayé.',
  },
  'schedule-fastest-strained': {
    en: '“{best:label}” got {rate:rate}, which is {ratio} times the bandwidth of “{worst:label}”, but servers refused it or failed.',
    fr: '« {best:label} » a obtenu {rate:rate}, soit {ratio} fois le débit de « {worst:label} », mais des serveurs l’ont refusé ou ont échoué.',
  },
  'schedule-soundest': {
    en: 'Recommended: “{best:label}”, with {rate:rate}, the most that was reached without overloading the servers.',
    fr: 'Conseillé : « {best:label} », avec {rate:rate}, le meilleur débit atteint sans surcharger les serveurs.',
  },
  'schedule-all-strained': {
    en: 'Servers refused or failed under every scheduler, so none is recommended. Try fewer workers.',
    fr: 'Les serveurs ont refusé ou échoué avec chaque ordonnanceur : aucun n’est conseillé. Essayez avec moins de workers.',
  },
  'schedule-tie': {
    en: '“{rival:label}” is too close to “{best:label}” for this run to tell them apart.',
    fr: '« {rival:label} » est trop proche de « {best:label} » pour que cette mesure les départage.',
  },
  'schedule-unclear': {
    en: 'Bandwidth runs from {low:rate} to {rate:rate}, but it varied as much under one scheduler, so this run cannot rank them.',
    fr: 'Le débit va de {low:rate} à {rate:rate}, mais il a autant varié sous un même ordonnanceur : cette mesure ne permet pas de les classer.',
  },
  'schedule-same-load': {
    en: 'Bandwidth runs from {low:rate} to {rate:rate}, but the schedulers loaded the hosts alike, so the difference is not their doing.',
    fr: 'Le débit va de {low:rate} à {rate:rate}, mais les ordonnanceurs ont chargé les hôtes de la même façon : l’écart ne vient pas d’eux.',
  },
  'schedule-cpu': {
    en: 'Bandwidth runs from {low:rate} to {rate:rate}, but this machine’s processor held it back, so this run cannot rank the schedulers.',
    fr: 'Le débit va de {low:rate} à {rate:rate}, mais le processeur de cette machine l’a limité : cette mesure ne permet pas de classer les ordonnanceurs.',
  },
  'schedule-one': {
    en: '“{scheduler:label}” got {rate:rate}.',
    fr: '« {scheduler:label} » a obtenu {rate:rate}.',
  },
  'schedule-one-host': {
    en: 'With one host, a scheduler has nothing to choose, so they are not compared.',
    fr: 'Avec un seul hôte, un ordonnanceur n’a rien à choisir : ils ne sont pas comparés.',
  },
  'schedule-paced': {
    en: 'Servers asked for pauses, which can outlast the scheduler that met them, so the schedulers are not compared.',
    fr: 'Des serveurs ont demandé des pauses, qui peuvent déborder sur l’ordonnanceur suivant : ils ne sont donc pas comparés.',
  },
  'schedule-cut-short': {
    en: 'Schedulers that ran to the end and completed a download: {done} of {planned}. They are therefore not compared.',
    fr: 'Ordonnanceurs allés au bout avec au moins un téléchargement abouti : {done} sur {planned}. Ils ne sont donc pas comparés.',
  },
  'schedule-too-short': {
    en: 'No download ended within a scheduler’s time, so the schedulers are not compared. Give each more time, or use smaller files.',
    fr: 'Aucun téléchargement n’a fini dans le temps d’un ordonnanceur : ils ne sont pas comparés. Allongez la durée ou prenez de plus petits fichiers.',
  },
  'schedule-errors': {
    en: 'Under “{scheduler:label}”, downloads that did not complete: {errors} of {total}.',
    fr: 'Avec « {scheduler:label} », téléchargements non aboutis : {errors} sur {total}.',
  },
  'schedule-gentlest': {
    en: 'Most even load: “{best:label}”, with a mean of {cmax} connections on its busiest host, against {worstCmax} for “{worst:label}”.',
    fr: 'Charge la mieux répartie : « {best:label} », avec en moyenne {cmax} connexions sur l’hôte le plus chargé, contre {worstCmax} pour « {worst:label} ».',
  },

  'host-cap': {
    en: 'The cap of {limit} connections a host held workers back, so it limits this result. It is lifted for hosts that you state you operate.',
    fr: 'Le plafond de {limit} connexions par hôte a retenu des workers : il limite ce résultat. Il est levé pour les hôtes que vous déclarez administrer.',
  },
  'silent-hosts': {
    en: 'Hosts that held workers and never answered: {count}, such as {host}. They lower this result: take them out of the list.',
    fr: 'Hôtes qui ont retenu des workers sans jamais répondre : {count}, dont {host}. Ils abaissent ce résultat : retirez-les de la liste.',
  },
  'crawl-delay': {
    en: 'A server asked for pauses (Crawl-delay or Retry-After), which were kept and limit this result.',
    fr: 'Un serveur a demandé des pauses (Crawl-delay ou Retry-After) : elles ont été respectées et limitent ce résultat.',
  },
  'cpu-limit': {
    en: 'This machine’s processor was fully busy for {share:percent} of the run: there it was the limit, not the network.',
    fr: 'Le processeur de cette machine était saturé pendant {share:percent} de la mesure : c’était alors lui la limite, pas le réseau.',
  },
  'busy-machine': {
    en: 'This machine had no processor time to spare. The testbed runs on it too, so it may have been slower than its true values.',
    fr: 'Cette machine n’avait plus de temps de processeur libre. Le banc d’essai y tourne aussi : il a pu être plus lent que ses vraies valeurs.',
  },
  'local-limit': {
    en: 'This machine ran out of file descriptors or ports {count} times: that limit is its own, not the server’s.',
    fr: 'Cette machine a manqué {count} fois de descripteurs de fichier ou de ports : cette limite est la sienne, pas celle du serveur.',
  },
  'long-downloads': {
    en: 'Some downloads outlasted their step, whose response time is therefore left out. Use longer steps.',
    fr: 'Des téléchargements ont duré plus que leur palier, dont le temps de réponse est donc omis. Allongez les paliers.',
  },
  'shared-link': {
    en: 'Up to {workers} downloads ran at once and shared your link, so a server may be faster than it seems here.',
    fr: 'Jusqu’à {workers} téléchargements simultanés ont partagé votre ligne : un serveur peut être plus rapide qu’il ne paraît ici.',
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
    fr: 'L’expérience a été annulée : ces chiffres sont partiels.',
  },
} satisfies Record<string, Words>
