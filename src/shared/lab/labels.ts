import type { Assignment } from './experiments/parallel.ts'
import type { ErrorCause, Strategy } from './experiments/peak.ts'
import type { ComparedScheduler } from './experiments/schedule.ts'
import type { PhaseName } from './experiments/trace.ts'
import type { Words } from './quantities.ts'

export type Label = PhaseName | Assignment | Strategy | ErrorCause | ComparedScheduler | 'host-cap' | 'cpu'

/** The names of what the experiments compare and count. */
export const labels: Record<Label, Words> = {
  dns: { en: 'DNS', fr: 'DNS' },
  connect: { en: 'Connect', fr: 'Connexion' },
  tls: { en: 'TLS', fr: 'TLS' },
  firstByte: { en: 'First byte', fr: 'Premier octet' },
  transfer: { en: 'Transfer', fr: 'Transfert' },
  static: { en: 'Static', fr: 'Statique' },
  dynamic: { en: 'Dynamic', fr: 'Dynamique' },
  burst: { en: 'Burst', fr: 'Pic de charge' },
  slow: { en: 'Slow', fr: 'Agrégation lente' },
  incremental: { en: 'Incremental', fr: 'Incrémental' },
  rejected: { en: 'Rejected (429, 503)', fr: 'Rejets (429, 503)' },
  refused: { en: 'Not accepted', fr: 'Connexions refusées' },
  reset: { en: 'Cut', fr: 'Coupures' },
  timeout: { en: 'Timed out', fr: 'Délais dépassés' },
  local: { en: 'This machine', fr: 'Cette machine' },
  other: { en: 'Other', fr: 'Autres' },
  'round-robin': { en: 'Round robin', fr: 'Tourniquet' },
  'fewest-connections': { en: 'Fewest connections (SJF/LJF)', fr: 'Moins de connexions (SJF/LJF)' },
  weighted: { en: 'Weighted by speed', fr: 'Pondéré par le débit' },
  'host-cap': { en: '6 a host', fr: '6 par hôte' },
  cpu: { en: 'Processor', fr: 'Processeur' },
}
