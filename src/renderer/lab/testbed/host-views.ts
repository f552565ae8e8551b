import type { Option } from '#renderer/ui/option.ts'
import { limitKindOf } from '#shared/lab/testbed.ts'
import type { HostProfile } from '#shared/lab/testbed-fields.ts'
import { withWidths } from '#shared/lab/view.ts'
import { labelOf } from '#shared/settings/display.ts'
import type { ChartSpec, Point, Series } from '#shared/view/chart.ts'
import type { TableSpec } from '#shared/view/table.ts'
import type { Wording } from '#shared/wording.ts'
import { profileSettings } from './profiles.ts'

/** Hosts are numbered from 1, as `testbedHost` counts them. */
type NumberedHost = HostProfile & { number: number }

export const numbered = <Host extends HostProfile>(hosts: Host[]): (Host & NumberedHost)[] =>
  hosts.map((host, index) => ({ ...host, number: index + 1 }))

const hostBitsPerSecond = (host: HostProfile): number => host.megabitsPerSecond * 1e6

// Each colour comes with its own shape.
const kindColours = { free: 0, connections: 1, rate: 2, ban: 3 }

/** Empty for a host that refuses nothing. */
function limitsText(host: HostProfile, words: Wording): string {
  return [
    host.maxConnections && words.t('testbed.limit.connections', { count: host.maxConnections }),
    host.maxPerSecond && words.t('testbed.limit.rate', { count: host.maxPerSecond }),
    limitKindOf(host) === 'ban' && words.t('testbed.limit.ban', { time: words.seconds(host.banSeconds) }),
  ]
    .filter(Boolean)
    .join(', ')
}

/** Each host is tagged with its number. */
export function hostMap(hosts: NumberedHost[], selected: number, words: Wording): ChartSpec {
  const pointOf = (host: NumberedHost): Point => {
    const limits = limitsText(host, words)
    const speeds = [words.seconds(host.latencyMs / 1000), words.rate(hostBitsPerSecond(host))]
    return {
      // A logarithmic axis has no zero.
      x: Math.max(1, host.latencyMs),
      y: words.inRateUnit(hostBitsPerSecond(host)),
      tag: String(host.number),
      note: [words.t('testbed.hostNumber', { number: host.number }), ...speeds, limits].filter(Boolean).join(' · '),
    }
  }
  const points = hosts.map(pointOf)
  // Rounded, since a narrow axis shows its ends as ticks.
  const margins = (values: number[], factor: number): { min: number; max: number } => ({
    min: Number((Math.min(...values) / factor).toPrecision(2)),
    max: Number((Math.max(...values) * factor).toPrecision(2)),
  })
  const kinds = Object.entries(kindColours).map(([kind, colour]): Series => ({
    label: words.t(`testbed.kinds.${kind}`),
    kind: 'points',
    colour,
    radius: kind === 'free' ? 5 : 8,
    points: points.filter((_, index) => limitKindOf(hosts[index]) === kind),
  }))
  const halo = points.slice(selected - 1, selected).map(({ x, y, note }) => ({ x, y, note }))
  return {
    id: 'testbed.map',
    title: words.t('testbed.map'),
    x: {
      title: words.t('testbed.axes.latency'),
      log: true,
      ...margins(
        points.map(({ x }) => x),
        1.2,
      ),
    },
    y: {
      title: words.t('testbed.axes.bandwidth', { unit: words.rateUnit }),
      log: true,
      ...margins(
        points.map(({ y }) => y),
        1.35,
      ),
    },
    series: [...kinds, { label: '', kind: 'points', colour: 'accent', radius: 16, shade: 0.22, points: halo }],
  }
}

export function hostsTable(hosts: NumberedHost[], title: string, words: Wording): TableSpec<NumberedHost> {
  const named = (key: keyof HostProfile): { key: string; title: string } => ({
    key,
    title: labelOf(profileSettings[key], words),
  })
  return withWidths<NumberedHost>({
    title,
    rows: hosts,
    columns: [
      { key: 'number', title: words.t('testbed.host'), value: (host) => host.number, width: 0.7 },
      { ...named('latencyMs'), quantity: 'seconds', value: (host) => host.latencyMs / 1000 },
      { ...named('jitterMs'), quantity: 'seconds', value: (host) => host.jitterMs / 1000 },
      { ...named('megabitsPerSecond'), quantity: 'rate', value: hostBitsPerSecond },
      { ...named('largestBytes'), quantity: 'bytes', value: (host) => host.largestBytes },
      { key: 'limits', title: words.t('testbed.limits'), value: (host) => limitsText(host, words) || null, width: 2 },
    ],
  })
}

export function hostOptions(hosts: NumberedHost[], words: Wording, withLimits = true): Option<number>[] {
  return hosts.map((host) => ({
    value: host.number,
    label: [words.t('testbed.hostNumber', { number: host.number }), withLimits && limitsText(host, words)]
      .filter(Boolean)
      .join(' · '),
  }))
}
