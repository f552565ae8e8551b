import type { ProblemText } from '../problem.ts'

const sameVersion = {
  en: 'Use the same version of Ringside on every machine.',
  fr: 'Utilisez la même version de Ringside sur toutes les machines.',
}

const giveQueue = {
  en: 'Give the queue again (--queue), or carry on from this machine alone (--alone).',
  fr: 'Indiquez de nouveau la file, ou continuez sur cette seule machine.',
}

export const clusterProblems = {
  'queue-address-invalid': {
    en: 'The queue’s address must look like redis://host:6379, or rediss://host:6379 for TLS.',
    fr: 'L’adresse de la file doit être de la forme redis://hôte:6379, ou rediss://hôte:6379 pour TLS.',
    advice: {
      en: 'If a password holds a space, /, ? or #, give it in RINGSIDE_QUEUE_PASSWORD instead.',
      fr: 'Si un mot de passe contient une espace, /, ? ou #, donnez-le hors de l’adresse.',
    },
  },
  'queue-unreachable': {
    en: 'Cannot reach the Redis server at {queue} ({detail}).',
    fr: 'Impossible de joindre le serveur Redis à l’adresse {queue} ({detail}).',
    advice: {
      en: 'Check that it is running, that it listens on that address and port, and whether it expects TLS (rediss://).',
      fr: 'Vérifiez qu’il est lancé, qu’il écoute à cette adresse et sur ce port, et s’il attend TLS (rediss://).',
    },
  },
  'queue-password': {
    en: 'The Redis server at {queue} refused the connection: the password is wrong or missing.',
    fr: 'Le serveur Redis à l’adresse {queue} refuse la connexion : le mot de passe est faux ou absent.',
    advice: {
      en: 'Give its password in the address, in the app’s field or in RINGSIDE_QUEUE_PASSWORD.',
      fr: 'Donnez son mot de passe dans l’adresse, dans le champ prévu ou dans RINGSIDE_QUEUE_PASSWORD.',
    },
  },
  'queue-protected': {
    en: 'The Redis server at {queue} has no password, so it accepts only its own machine.',
    fr: 'Le serveur Redis à l’adresse {queue} n’a pas de mot de passe : il n’accepte donc que sa propre machine.',
    advice: { en: 'Start it with --requirepass.', fr: 'Lancez-le avec --requirepass.' },
  },
  'queue-certificate': {
    en: 'The certificate of the Redis server at {queue} cannot be trusted ({detail}).',
    fr: 'Le certificat du serveur Redis à l’adresse {queue} n’est pas digne de confiance ({detail}).',
    advice: {
      en: 'Use the name that it was issued for, and give its authority as an extra CA file (--ca-file).',
      fr: 'Utilisez le nom pour lequel il a été émis, et ajoutez son autorité comme fichier d’autorités.',
    },
  },
  'queue-refused': {
    en: 'The Redis server at {queue} refused a command ({detail}).',
    fr: 'Le serveur Redis à l’adresse {queue} a refusé une commande ({detail}).',
    advice: {
      en: 'It must be version 6.2 or later, have that database, and accept writes and scripts.',
      fr: 'Il doit être en version 6.2 ou ultérieure, avoir cette base, et accepter les écritures et les scripts.',
    },
  },
  'queue-too-old': {
    en: 'The Redis server at {queue} is version {version}, and 6.2 or later is needed.',
    fr: 'Le serveur Redis à l’adresse {queue} est en version {version} ; il faut la 6.2 ou une version ultérieure.',
  },
  'queue-evicts': {
    en: 'The Redis server at {queue} may delete the crawl’s work to make room (maxmemory-policy {policy}).',
    fr: 'Le serveur Redis à l’adresse {queue} peut effacer le travail de la collecte pour faire de la place (maxmemory-policy {policy}).',
    advice: {
      en: 'Start it with --maxmemory-policy noeviction.',
      fr: 'Lancez-le avec --maxmemory-policy noeviction.',
    },
  },
  'queue-needed': {
    en: 'This crawl was shared among several machines, through {queue}.',
    fr: 'Cette collecte était répartie entre plusieurs machines, par la file {queue}.',
    advice: giveQueue,
  },
  'queue-needed-unnamed': {
    en: 'This crawl was shared among several machines.',
    fr: 'Cette collecte était répartie entre plusieurs machines.',
    advice: giveQueue,
  },
  'queue-lost': {
    en: 'The connection to the Redis server at {queue} is lost.',
    fr: 'La connexion au serveur Redis à l’adresse {queue} est perdue.',
    advice: {
      en: 'The crawl can go on once it is back: nothing is lost.',
      fr: 'La collecte pourra continuer à son retour : rien n’est perdu.',
    },
  },
  'queue-no-workers': {
    en: 'No workers are available at {queue}.',
    fr: 'Aucune machine de travail n’est disponible à l’adresse {queue}.',
    advice: {
      en: 'Start one with: ringside worker --queue {address} --out FOLDER',
      fr: 'Lancez-en une avec : ringside worker --queue {address} --out DOSSIER',
    },
  },
  'queue-other-version': {
    en: 'A crawl on this queue cannot be understood, and is left to other workers.',
    fr: 'Une collecte de cette file est incompréhensible : elle est laissée aux autres machines.',
    advice: sameVersion,
  },
  'queue-batch-failed': {
    en: 'No worker gave a valid answer for this link.',
    fr: 'Aucune machine de travail n’a donné de réponse valide pour ce lien.',
    advice: sameVersion,
  },
  'worker-name-invalid': {
    en: 'A worker’s name must be 1 to 64 printable characters.',
    fr: 'Le nom d’une machine de travail doit compter de 1 à 64 caractères imprimables.',
  },
  'worker-folder-gone': {
    en: '{folder} was removed, renamed or disconnected during the crawl, so this worker has handed its work back.',
    fr: '{folder} a été supprimé, renommé ou déconnecté pendant la collecte : cette machine a rendu son travail.',
    advice: {
      en: 'Start it again to rejoin the crawl. The files that it held are downloaded again when the crawl is resumed.',
      fr: 'Relancez-la pour rejoindre la collecte. Ses fichiers seront retéléchargés à la reprise de la collecte.',
    },
  },
  'worker-disk-full': {
    en: 'The disk is full, so this worker has handed its work back.',
    fr: 'Le disque est plein : cette machine a rendu son travail.',
    advice: { en: 'It goes on once there is room.', fr: 'Elle reprendra dès qu’il y aura de la place.' },
  },
} satisfies Record<string, ProblemText>
