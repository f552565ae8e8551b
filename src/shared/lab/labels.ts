import type { Assignment } from '#experiments/parallel/settings.ts'
import { type PeakLabel, peakLabels } from '#experiments/peak/labels.ts'
import type { ComparedScheduler } from '#experiments/schedule/settings.ts'
import type { PhaseName } from '#experiments/trace/settings.ts'
import type { Words } from './quantities.ts'

export type Label = PhaseName | Assignment | PeakLabel | ComparedScheduler | 'host-cap' | 'cpu'

/** The names of what the experiments compare and count. */
export const labels: Record<Label, Words> = {
  dns: { en: 'DNS', fr: 'DNS' },
  connect: { en: 'Connect', fr: 'Connexion' },
  tls: { en: 'TLS', fr: 'TLS' },
  firstByte: { en: 'Wait for the server', fr: 'Attente du serveur' },
  transfer: { en: 'Transfer', fr: 'Transfert' },
  static: { en: 'Static', fr: 'Statique' },
  dynamic: { en: 'Dynamic', fr: 'Dynamique' },
  ...peakLabels,
  'round-robin': { en: 'Round robin', fr: 'Tourniquet' },
  'fewest-connections': { en: 'Fewest connections (SJF/LJF)', fr: 'Moins de connexions (SJF/LJF)' },
  weighted: { en: 'Weighted by speed', fr: 'Pondéré par le débit' },
  'host-cap': { en: '6 a host', fr: '6 par hôte' },
  cpu: { en: 'Processor', fr: 'Processeur' },
}
