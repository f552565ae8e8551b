import type { ProblemText } from '../problem.ts'

const retryLater = { en: 'Retry the failed links later.', fr: 'Relancez les échecs plus tard.' }
const checkLink = { en: 'Check the link in a browser.', fr: 'Vérifiez le lien dans un navigateur.' }
const addAuthority = {
  en: 'If you trust its authority, give the missing certificate as an extra CA file (--ca-file).',
  fr: 'Si vous faites confiance à son autorité, ajoutez le certificat manquant comme fichier d’autorités.',
}
const checkProxy = {
  en: 'Check the proxy settings (http_proxy, https_proxy, no_proxy) and their password.',
  fr: 'Vérifiez les réglages du proxy (http_proxy, https_proxy, no_proxy) et leur mot de passe.',
}
const askOwner = {
  en: 'The site does not want it collected. Ask its owner.',
  fr: 'Le site ne souhaite pas sa collecte. Adressez-vous à son responsable.',
}
const changeFilter = {
  en: 'Change the filter and crawl again to get it.',
  fr: 'Modifiez le filtre et relancez la collecte pour l’obtenir.',
}

/** Why one link gave no file. */
export const downloadProblems = {
  'dns-not-found': {
    en: 'The name {host} was not found in the DNS.',
    fr: 'Le nom {host} est introuvable dans le DNS.',
    advice: {
      en: 'Check its spelling, and that this machine is online.',
      fr: 'Vérifiez son orthographe, et que cette machine est en ligne.',
    },
  },
  'dns-failed': {
    en: 'The DNS look-up of {host} failed.',
    fr: 'La résolution DNS de {host} a échoué.',
    advice: {
      en: 'Check the network connection, then retry the failed links.',
      fr: 'Vérifiez la connexion réseau, puis relancez les échecs.',
    },
  },
  'connection-refused': {
    en: 'Connection refused by {host}.',
    fr: 'Connexion refusée par {host}.',
    advice: {
      en: 'Check the address and port, and that the server is running; then retry the failed links.',
      fr: 'Vérifiez l’adresse, le port et que le serveur fonctionne, puis relancez les échecs.',
    },
  },
  'host-unreachable': {
    en: '{host} is unreachable from this network.',
    fr: '{host} est injoignable depuis ce réseau.',
    advice: {
      en: 'Check the network connection, its firewall and its proxy.',
      fr: 'Vérifiez la connexion réseau, son pare-feu et son proxy.',
    },
  },
  'local-network-blocked': {
    en: '{host} is unreachable: macOS may be keeping Ringside off the local network.',
    fr: '{host} est injoignable : macOS interdit peut-être le réseau local à Ringside.',
    advice: {
      en: 'Allow Ringside, or your terminal, in System Settings › Privacy & Security › Local Network, and check that the host is on.',
      fr: 'Autorisez Ringside, ou votre terminal, dans Réglages Système › Confidentialité et sécurité › Réseau local, et vérifiez que l’hôte est allumé.',
    },
  },
  'connect-timeout': {
    en: 'The connection to {host} timed out.',
    fr: 'La connexion à {host} a expiré.',
    advice: {
      en: 'The server may be down or behind a firewall. Retry the failed links later.',
      fr: 'Le serveur est peut-être arrêté ou derrière un pare-feu. Relancez les échecs plus tard.',
    },
  },
  'connection-reset': {
    en: '{host} closed the connection before the end of its answer.',
    fr: '{host} a fermé la connexion avant la fin de sa réponse.',
    advice: {
      en: 'Retry the failed links, with fewer connections a host.',
      fr: 'Relancez les échecs, avec moins de connexions par hôte.',
    },
  },
  'read-timeout': {
    en: 'Timed out: {host} sent nothing for {seconds} s.',
    fr: 'Délai expiré : {host} n’a rien envoyé pendant {seconds} s.',
    advice: retryLater,
  },
  'deadline-passed': {
    en: 'The download was not finished at its deadline of {seconds} s.',
    fr: 'Le téléchargement n’était pas fini à son échéance de {seconds} s.',
    advice: {
      en: 'Raise the deadline (--deadline), then retry the failed links.',
      fr: 'Allongez l’échéance, puis relancez les échecs.',
    },
  },
  'bad-response': {
    en: 'The answer of {host} is not valid HTTP ({detail}).',
    fr: 'La réponse de {host} n’est pas du HTTP valide ({detail}).',
    advice: checkLink,
  },
  'bad-encoding': {
    en: 'The answer could not be decompressed ({encoding}).',
    fr: 'La réponse n’a pas pu être décompressée ({encoding}).',
    advice: checkLink,
  },
  'certificate-chain': {
    en: 'The certificate chain of {host} has a missing link: its issuer is unknown.',
    fr: 'Il manque un maillon à la chaîne de certificats de {host} : son émetteur est inconnu.',
    advice: addAuthority,
  },
  'certificate-self-signed': {
    en: 'The certificate of {host} is self-signed, or signed by an untrusted authority.',
    fr: 'Le certificat de {host} est autosigné, ou signé par une autorité non reconnue.',
    advice: addAuthority,
  },
  'certificate-dates': {
    en: 'The certificate of {host} has expired or is not yet valid.',
    fr: 'Le certificat de {host} a expiré ou n’est pas encore valide.',
    advice: {
      en: 'Check this machine’s clock. If it is right, only the site’s owner can mend this.',
      fr: 'Vérifiez l’horloge de cette machine. Si elle est juste, seul le responsable du site peut y remédier.',
    },
  },
  'certificate-name': {
    en: 'The certificate of {host} is for another name.',
    fr: 'Le certificat de {host} est établi pour un autre nom.',
    advice: { en: 'Check the name in the link.', fr: 'Vérifiez le nom dans le lien.' },
  },
  'tls-failed': {
    en: 'The TLS connection to {host} failed ({detail}).',
    fr: 'La connexion TLS à {host} a échoué ({detail}).',
    advice: {
      en: 'Check that the server speaks https on this port.',
      fr: 'Vérifiez que le serveur parle https sur ce port.',
    },
  },
  'proxy-failed': {
    en: 'The proxy {proxy} did not pass the request on ({detail}).',
    fr: 'Le proxy {proxy} n’a pas transmis la requête ({detail}).',
    advice: checkProxy,
  },
  'proxy-login': {
    en: 'The proxy asks for a user name and a password (HTTP 407).',
    fr: 'Le proxy demande un identifiant et un mot de passe (HTTP 407).',
    advice: checkProxy,
  },
  'proxy-unsupported': {
    en: 'The proxy that is set is not an http or https proxy.',
    fr: 'Le proxy configuré n’est pas un proxy http ou https.',
    advice: checkProxy,
  },
  'private-address': {
    en: 'A public site led to the private address {host}, which was not contacted.',
    fr: 'Un site public menait à l’adresse privée {host}, qui n’a pas été contactée.',
    advice: {
      en: 'If you trust this link, put it in a list yourself.',
      fr: 'Si vous faites confiance à ce lien, mettez-le vous-même dans une liste.',
    },
  },
  'local-limit': {
    en: 'This machine ran out of file descriptors, ports or buffers ({detail}).',
    fr: 'Cette machine a manqué de descripteurs, de ports ou de tampons ({detail}).',
    advice: {
      en: 'The server is not at fault. Use fewer workers, or raise the limit (ulimit -n).',
      fr: 'Le serveur n’y est pour rien. Réduisez le nombre de collecteurs, ou relevez la limite (ulimit -n).',
    },
  },
  'network-error': {
    en: 'The exchange with {host} failed ({detail}).',
    fr: 'L’échange avec {host} a échoué ({detail}).',
    advice: retryLater,
  },
  'http-not-found': {
    en: 'Not found (HTTP {status}).',
    fr: 'Introuvable (HTTP {status}).',
    advice: { en: 'The link is dead: correct it or remove it.', fr: 'Le lien est mort : corrigez-le ou retirez-le.' },
  },
  'http-forbidden': {
    en: 'Access denied (HTTP {status}).',
    fr: 'Accès refusé (HTTP {status}).',
    advice: {
      en: 'The site wants a login or does not admit crawlers. Ask its owner.',
      fr: 'Le site exige une identification ou n’admet pas les robots. Adressez-vous à son responsable.',
    },
  },
  'http-refused': {
    en: 'The server is busy or limits requests (HTTP {status}).',
    fr: 'Le serveur est occupé ou limite les requêtes (HTTP {status}).',
    advice: {
      en: 'Retry the failed links later, with fewer connections a host.',
      fr: 'Relancez les échecs plus tard, avec moins de connexions par hôte.',
    },
  },
  'http-server-error': {
    en: 'Server error (HTTP {status}).',
    fr: 'Erreur du serveur (HTTP {status}).',
    advice: retryLater,
  },
  'http-status': {
    en: 'The server sent no file (HTTP {status}).',
    fr: 'Le serveur n’a pas envoyé de fichier (HTTP {status}).',
    advice: checkLink,
  },
  'wait-too-long': {
    en: '{host} asks for a wait of {seconds} s (Retry-After or Crawl-delay), which is too long to sit out.',
    fr: '{host} demande une attente de {seconds} s (Retry-After ou Crawl-delay), trop longue pour patienter.',
    advice: {
      en: 'Retry the failed links once that time has passed.',
      fr: 'Relancez les échecs une fois ce délai écoulé.',
    },
  },
  'host-given-up': {
    en: 'Not requested: {host} failed link after link, and served nothing for {seconds} s.',
    fr: 'Lien non demandé : {host} a échoué lien après lien, et n’a rien servi pendant {seconds} s.',
    advice: retryLater,
  },
  'redirect-loop': {
    en: 'Too many redirects, or a redirect loop.',
    fr: 'Trop de redirections, ou une boucle de redirections.',
    advice: {
      en: 'The site may want cookies or a login. Check the link in a browser.',
      fr: 'Le site exige peut-être des cookies ou une identification. Vérifiez le lien dans un navigateur.',
    },
  },
  'redirect-invalid': {
    en: 'The server redirected to something that is not an http or https address.',
    fr: 'Le serveur a redirigé vers autre chose qu’une adresse http ou https.',
    advice: checkLink,
  },
  'redirect-outside': {
    en: 'The redirect to {host} leaves the hosts being visited.',
    fr: 'La redirection vers {host} sort des hôtes visités.',
    advice: { en: 'Add that host to the sites or to the list.', fr: 'Ajoutez cet hôte aux sites ou à la liste.' },
  },
  'robots-disallowed': { en: 'Disallowed by robots.txt.', fr: 'Interdit par robots.txt.', advice: askOwner },
  'robots-tag': {
    en: 'Forbidden by X-Robots-Tag or a robots meta tag (noindex, noimageindex).',
    fr: 'Interdit par X-Robots-Tag ou une balise meta robots (noindex, noimageindex).',
    advice: askOwner,
  },
  'robots-unreachable': {
    en: '{host} answers HTTP {status} for its robots.txt, and may not be crawled until that is mended.',
    fr: '{host} répond HTTP {status} pour son robots.txt, et ne peut pas être exploré d’ici là.',
    advice: retryLater,
  },
  'robots-timeout': {
    en: 'Not requested: {host} did not send its robots.txt in time, and may not be crawled without it.',
    fr: 'Lien non demandé : {host} n’a pas envoyé son robots.txt à temps, et ne peut pas être exploré sans lui.',
    advice: retryLater,
  },
  'not-an-image': {
    en: 'The server sent a web page, a message or nothing, and not an image.',
    fr: 'Le serveur a envoyé une page web, un message ou rien, et non une image.',
    advice: {
      en: 'It is probably an error or login page. To collect a page’s images, give it as a site.',
      fr: 'C’est sans doute une page d’erreur ou de connexion. Pour collecter les images d’une page, donnez-la comme site.',
    },
  },
  'size-cap-passed': {
    en: 'The download is too large: it passed the size cap of {megabytes} MB.',
    fr: 'Le téléchargement est trop gros : il dépasse le plafond de {megabytes} Mo.',
    advice: {
      en: 'Raise the largest size (--max-size), then retry the failed links.',
      fr: 'Augmentez la taille maximale, puis relancez les échecs.',
    },
  },
  'filtered-type': {
    en: 'Left out by the type filter ({type}).',
    fr: 'Écarté par le filtre de type ({type}).',
    advice: changeFilter,
  },
  'filtered-small': { en: 'Smaller than {bytes} bytes.', fr: 'Plus petit que {bytes} octets.', advice: changeFilter },
  'filtered-large': { en: 'Larger than {bytes} bytes.', fr: 'Plus gros que {bytes} octets.', advice: changeFilter },
  'write-failed': {
    en: 'The file could not be written ({detail}).',
    fr: 'Le fichier n’a pas pu être écrit ({detail}).',
    advice: {
      en: 'Check the folder and its permissions, then retry the failed links.',
      fr: 'Vérifiez le dossier et ses droits, puis relancez les échecs.',
    },
  },
} satisfies Record<string, ProblemText>
