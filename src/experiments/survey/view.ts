import { axis, figure, hostName, named, trueSeries } from '#shared/lab/chart-parts.ts'
import type { ExperimentResult } from '#shared/lab/experiments.ts'
import { quantityColumn } from '#shared/lab/tables.ts'
import type { Experiment, View } from '#shared/lab/view.ts'
import { Random } from '#shared/random.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Column, TableSpec } from '#shared/view/table.ts'
import type { ServerRow } from './settings.ts'

type Survey = ExperimentResult<'survey'>

const mostPoints = 2000
const mostServers = 32

/** Over a narrower range, the ticks of a logarithmic axis crowd together. */
const isWide = (values: number[]): boolean => Math.max(...values) > 5 * Math.min(...values)

function sizeAgainstTime({ rows, truth: testbed }: Survey, { words }: View<'survey'>): ChartSpec {
  const whole = rows.filter((row) => !row.problem && row.bytes > 0)
  // Drawn at random, since every nth link of a regular list may be of one kind.
  const random = new Random(1)
  const points = whole
    .filter(() => random.next() * whole.length < mostPoints)
    .map(({ host, bytes, seconds }) => ({
      x: bytes / 1000,
      y: seconds * 1000,
      note: [hostName(host, testbed, words), words.bytes(bytes), words.seconds(seconds)].join(' · '),
    }))
  return {
    ...named('survey.sizes', words),
    ...(points.length < whole.length && {
      title: words.t('lab.survey.sample', { shown: points.length, total: whole.length }),
    }),
    x: axis('size', words, { log: isWide(points.map(({ x }) => x)) }),
    y: axis('responseTime', words, { log: isWide(points.map(({ y }) => y)) }),
    series: [
      {
        label: words.t('lab.figures.downloads'),
        kind: 'points',
        colour: quantityColours.size,
        radius: points.length > 200 ? 3 : 6,
        points,
      },
    ],
  }
}

function byServer({ servers, truth: testbed }: Survey, { words, truth }: View<'survey'>): ChartSpec {
  const ranked = servers.toSorted((a, b) => b.bitsPerSecond - a.bitsPerSecond)
  const isCut = ranked.length > mostServers
  const shown = isCut ? [...ranked.slice(0, mostServers / 2), ...ranked.slice(-mostServers / 2)] : ranked
  const pointOf = (server: ServerRow, y: number, rate: number): Point => ({
    x: words.inRateUnit(rate),
    y,
    note: `${server.host} · ${words.rate(rate)}`,
  })
  const bars = shown.map((server, y) => ({
    ...pointOf(server, y, server.bitsPerSecond),
    x: 0,
    to: words.inRateUnit(server.bitsPerSecond),
  }))
  const series: Series[] = [
    { label: words.t('lab.measured'), kind: 'cells', colour: quantityColours.bandwidth, points: bars },
  ]
  if (truth) {
    const expected = shown.flatMap((server, y) =>
      server.trueBitsPerSecond ? pointOf(server, y, server.trueBitsPerSecond) : [],
    )
    if (expected.length > 0) series.push({ ...trueSeries(expected, words, 'points'), colour: 1 })
  }
  return {
    ...named(isCut ? 'survey.extremes' : 'survey.servers', words),
    x: axis('throughput', words, { min: 0, reach: (bars.at(0)?.to ?? 0) * 1.05 }),
    y: axis('server', words, { categories: shown.map(({ host }) => hostName(host, testbed, words)) }),
    series,
  }
}

function serverTable({ servers, truth: testbed }: Survey, { words, truth }: View<'survey'>): TableSpec<ServerRow> {
  const title = (name: string): string => words.t(`lab.figures.${name}`)
  const revealed = (
    name: string,
    quantity: 'seconds' | 'rate',
    key: 'trueFirstByteSeconds' | 'trueBitsPerSecond',
  ): Column<ServerRow>[] =>
    truth && servers.some((row) => row[key] !== undefined)
      ? [quantityColumn(title(name), quantity, (row) => row[key] ?? null, words)]
      : []
  const nameOf = ({ host }: ServerRow): string => [...new Set([hostName(host, testbed, words), host])].join(' · ')
  return {
    title: words.t('lab.survey.byServer'),
    rows: servers,
    columns: [
      { key: 'host', title: words.t('lab.axes.server'), value: nameOf, width: 2.6 },
      quantityColumn(title('downloads'), 'number', (row) => row.downloads, words),
      quantityColumn(title('size'), 'bytes', (row) => row.bytes, words),
      quantityColumn(title('firstByte'), 'seconds', (row) => row.firstByteSeconds, words),
      ...revealed('trueLatency', 'seconds', 'trueFirstByteSeconds'),
      quantityColumn(title('responseTime'), 'seconds', (row) => row.seconds, words),
      quantityColumn(title('throughput'), 'rate', (row) => row.bitsPerSecond, words),
      ...revealed('trueThroughput', 'rate', 'trueBitsPerSecond'),
    ],
  }
}

export const survey: Experiment<'survey'> = {
  target: 'list',
  fields: [
    { key: 'workers', kind: 'count' },
    { key: 'maxSeconds', kind: 'seconds', advanced: true },
  ],
  namesEveryRow: true,
  sketch: [
    {
      path: 'M20 82h6M32 52h6M46 70h6M58 88h6M66 38h6M84 62h6M100 76h6M108 44h6M126 58h6M140 24h6M152 66h6M170 42h6M188 18h6M204 48h6M220 22h6',
      colour: 3,
      width: 6,
    },
  ],

  figures({ links, downloads, servers }, { words }) {
    const rates = servers.flatMap((server) => (server.bytes > 0 ? server.bitsPerSecond : [])).sort((a, b) => a - b)
    return [
      figure('links', links, 'number', words),
      figure('downloads', downloads, 'number', words),
      figure('fastest', rates.at(-1), 'rate', words),
      figure('slowest', rates.at(0), 'rate', words),
    ]
  },
  charts: (run, view) => [[sizeAgainstTime(run, view)], [byServer(run, view)]],
  tables: (run, view) => [serverTable(run, view)],
}
