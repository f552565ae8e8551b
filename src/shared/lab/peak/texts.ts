import type { Words } from '../quantities.ts'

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
    en: 'The server began to refuse after {seconds:seconds}, while serving {limit} connections.',
    fr: 'Le serveur a commencé à refuser après {seconds:seconds}, alors qu’il servait {limit} connexions.',
  },
  'peak-rate-limit': {
    en: 'The server limits the rate, to about {rate} connections a second. It began to refuse after {seconds:seconds}.',
    fr: 'Le serveur limite la cadence, à environ {rate} connexions par seconde. Il a commencé à refuser après {seconds:seconds}.',
  },
  'peak-no-limit': { en: 'No limit of the server’s was met.', fr: 'Aucune limite du serveur n’a été atteinte.' },
  'peak-ban': {
    en: 'It then banned this client for about {seconds:seconds}.',
    fr: 'Il a ensuite banni ce client pendant environ {seconds:seconds}.',
  },
  'peak-ban-lasting': {
    en: 'It then banned this client, and still refused it when the test ended.',
    fr: 'Il a ensuite banni ce client, et le refusait encore à la fin du test.',
  },

  'stopped-at-refusals': {
    en: 'The test stopped at the first sustained refusals, to spare the server.',
    fr: 'Le test s’est arrêté aux premiers refus répétés, pour ménager le serveur.',
  },
  'rate-or-number': {
    en: 'All the connections accepted came within a second, so a cap on their rate would look the same. A slow ramp tells the two apart.',
    fr: 'Toutes les connexions acceptées sont arrivées en une seconde : un plafond de cadence aurait le même effet. Une montée lente permet de les distinguer.',
  },
  'ban-hides-cause': {
    en: 'The ban hides what set it off: the number of connections, or their rate, which was then {rate} a second. A slower ramp tells the two apart.',
    fr: 'Le bannissement masque sa cause : le nombre de connexions, ou leur cadence, alors de {rate} par seconde. Une montée plus lente permet de les distinguer.',
  },
  'short-downloads': {
    en: 'Downloads ended before the last had begun, so only {maxOpen} of {connections} connections were open at once. Use a larger file or a faster ramp.',
    fr: 'Des téléchargements ont fini avant le départ du dernier : seules {maxOpen} connexions sur {connections} ont été ouvertes à la fois. Prenez un fichier plus gros ou une montée plus rapide.',
  },
} satisfies Record<string, Words>
