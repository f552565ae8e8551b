import type { Words } from '#shared/lab/quantities.ts'

/** The findings of the peak test. */
export const peakTexts = {
  'peak-counts': {
    en: 'Connections opened: {opened}, at most {maxOpen} at once. Errors: {errors}.',
    fr: 'Connexions ouvertes : {opened}, au plus {maxOpen} à la fois. Erreurs : {errors}.',
  },
  'peak-limit': {
    en: 'The server serves at most {limit} connections at once. It began to refuse after {seconds:seconds}.',
    fr: 'Le serveur sert au plus {limit} connexions à la fois. Il a commencé à refuser après {seconds:seconds}.',
  },
  'peak-refused-at': {
    en: 'The server began to refuse after {seconds:seconds}, while serving at least {limit} connections.',
    fr: 'Le serveur a commencé à refuser après {seconds:seconds}, alors qu’il servait au moins {limit} connexions.',
  },
  'peak-rate-limit': {
    en: 'The server limits the rate, to about {rate} connections a second. It began to refuse after {seconds:seconds}.',
    fr: 'Le serveur limite la cadence, à environ {rate} connexions par seconde. Il a commencé à refuser après {seconds:seconds}.',
  },
  'peak-queue-limit': {
    en: 'The server serves at most {limit} connections at once, and leaves the others waiting.',
    fr: 'Le serveur sert au plus {limit} connexions à la fois, et fait attendre les autres.',
  },
  'peak-queue-rate': {
    en: 'The server answers about {rate} requests a second, and leaves the others waiting.',
    fr: 'Le serveur répond à environ {rate} requêtes par seconde, et fait attendre les autres.',
  },
  'peak-unknown-unclear': {
    en: 'This test cannot tell the server’s limit: its trials proved neither a cap on connections nor a cap on their rate. A file that takes several seconds to download, on an idle machine, gives clearer results.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : ses essais n’ont prouvé ni un plafond de connexions ni un plafond de cadence. Un fichier qui met plusieurs secondes à arriver, sur une machine au repos, donne des résultats plus nets.',
  },
  'peak-unknown-spared': {
    en: 'This test cannot tell the server’s limit: a cap on connections and a cap on their rate begin alike, and Ringside does not insist on a host other than this machine. Compare with another ramp: a cap on connections is met at the same number.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : un plafond de connexions et un plafond de cadence commencent de la même façon, et Ringside n’insiste pas auprès d’un hôte distant. Comparez avec une autre montée : un plafond de connexions est atteint au même nombre.',
  },
  'peak-unknown-outage': {
    en: 'This test cannot tell the server’s limit: it was still refusing everything at the end, as after a ban, a spent quota or a breakdown. A longer wait after the last connection may see it come back.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : il refusait encore tout à la fin, comme après un bannissement, un quota épuisé ou une panne. Une attente plus longue après la dernière connexion peut le voir revenir.',
  },
  'peak-unknown-this-machine': {
    en: 'This test cannot tell the server’s limit: this machine reached its own.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : cette machine a atteint la sienne.',
  },
  'peak-unknown-broken-downloads': {
    en: 'This test cannot tell the server’s limit: it refused no request, but downloads that it had accepted failed.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : il n’a refusé aucune requête, mais des téléchargements qu’il avait acceptés ont échoué.',
  },
  'peak-unknown-cancelled': {
    en: 'This test cannot tell the server’s limit: it was cancelled first.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : il a été annulé avant.',
  },
  'peak-unknown-behind': {
    en: 'This test cannot tell the server’s limit: it refused nothing, but the load fell behind the ramp. This machine or the server was too busy.',
    fr: 'Ce test ne permet pas de connaître la limite du serveur : il n’a rien refusé, mais la charge a pris du retard sur la montée prévue. Cette machine ou le serveur était trop occupé.',
  },
  'peak-no-limit': {
    en: 'This load met no limit of the server’s.',
    fr: 'Cette charge n’a atteint aucune limite du serveur.',
  },
  'peak-reached': {
    en: 'Connections that it bore: at least {connections} at once, and at least {perSecond} within a second. This test cannot tell what a heavier load would meet.',
    fr: 'Connexions qu’il a supportées : au moins {connections} à la fois, et au moins {perSecond} en une seconde. Ce test ne dit rien d’une charge plus forte.',
  },
  'peak-ban': {
    en: 'It bans a client that insists, for about {seconds:seconds}.',
    fr: 'Il bannit un client qui insiste, pendant environ {seconds:seconds}.',
  },

  'stopped-at-refusals': {
    en: 'The test stopped at the first sustained refusals, to spare the server.',
    fr: 'Le test s’est arrêté aux premiers refus répétés, pour ménager le serveur.',
  },
  'short-downloads': {
    en: 'Downloads ended before the last had begun, so only {maxOpen} of {connections} connections were open at once. Use a larger file or a faster ramp.',
    fr: 'Des téléchargements ont fini avant le départ du dernier : seules {maxOpen} connexions sur {connections} ont été ouvertes à la fois. Prenez un fichier plus gros ou une montée plus rapide.',
  },

  // Only in runs stored without a verdict.
  'peak-ban-lasting': {
    en: 'It then banned this client, and still refused it when the test ended.',
    fr: 'Il a ensuite banni ce client, et le refusait encore à la fin du test.',
  },
  'rate-or-number': {
    en: 'All the connections accepted came within a second, so a cap on their rate would look the same. A slow ramp tells the two apart.',
    fr: 'Toutes les connexions acceptées sont arrivées en une seconde : un plafond de cadence aurait le même effet. Une montée lente permet de les distinguer.',
  },
  'ban-hides-cause': {
    en: 'The ban hides what set it off: the number of connections, or their rate, which was then {rate} a second. A slower ramp tells the two apart.',
    fr: 'Le bannissement masque sa cause : le nombre de connexions, ou leur cadence, alors de {rate} par seconde. Une montée plus lente permet de les distinguer.',
  },
} satisfies Record<string, Words>
