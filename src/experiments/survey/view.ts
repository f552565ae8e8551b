import type { Run } from '#shared/lab/run.ts'
import { type ExperimentView, hostName, ifWhole, type View } from '#shared/lab/view.ts'
import { Random } from '#shared/random.ts'
import { type ChartSpec, type Point, quantityColours, type Series } from '#shared/view/chart.ts'
import type { Column, TableSpec } from '#shared/view/table.ts'
import type { ServerRow, Settings, SurveyData, SurveyRow } from './settings.ts'

type Survey = SurveyData & Run

const mostPoints = 2000
const mostServers = 32

/** Over a narrower range, the ticks of a logarithmic axis crowd together. */
const isWide = (values: number[]): boolean => Math.max(...values) > 5 * Math.min(...values)

function sizeAgainstTime({ rows, truth: testbed }: Survey, view: View<Settings>): ChartSpec {
  const { words, text, label, chart, axis } = view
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
    ...chart('sizes'),
    ...(points.length < whole.length && {
      title: text('sample', { shown: points.length, total: whole.length }),
    }),
    x: axis('size', { log: isWide(points.map(({ x }) => x)) }),
    y: axis('responseTime', { log: isWide(points.map(({ y }) => y)) }),
    series: [
      {
        label: label('downloads'),
        kind: 'points',
        colour: quantityColours.size,
        radius: points.length > 200 ? 3 : 6,
        points,
      },
    ],
  }
}

function byServer({ servers, truth: testbed }: Survey, view: View<Settings>): ChartSpec {
  const { words, truth, text, chart, axis, trueSeries } = view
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
  const series: Series[] = [{ label: text('measured'), kind: 'cells', colour: quantityColours.bandwidth, points: bars }]
  if (truth) {
    const expected = shown.flatMap((server, y) =>
      server.trueBitsPerSecond ? pointOf(server, y, server.trueBitsPerSecond) : [],
    )
    if (expected.length > 0) series.push({ ...trueSeries(expected, 'points'), colour: 1 })
  }
  return {
    ...chart(isCut ? 'extremes' : 'servers'),
    x: axis('throughput', { min: 0, reach: (bars.at(0)?.to ?? 0) * 1.05 }),
    y: axis('server', { categories: shown.map(({ host }) => hostName(host, testbed, words)) }),
    series,
  }
}

function serverTable({ servers, truth: testbed }: Survey, view: View<Settings>): TableSpec<ServerRow> {
  const { words, truth, text, column, table } = view
  const revealed = (own: Column<ServerRow>): Column<ServerRow>[] =>
    truth && servers.some((row) => own.value(row) !== undefined) ? [own] : []
  const nameOf = ({ host }: ServerRow): string => [...new Set([hostName(host, testbed, words), host])].join(' · ')
  const columns: Column<ServerRow>[] = [
    { ...column('server', nameOf), width: 2.6 },
    column('downloads', (row) => row.downloads, 'number'),
    column('size', (row) => row.bytes, 'bytes'),
    column('firstByte', (row) => row.firstByteSeconds, 'seconds'),
    ...revealed(column('trueLatency', (row) => row.trueFirstByteSeconds, 'seconds')),
    column('responseTime', (row) => row.seconds, 'seconds'),
    column('throughput', (row) => row.bitsPerSecond, 'rate'),
    ...revealed(column('trueThroughput', (row) => row.trueBitsPerSecond, 'rate')),
  ]
  return table(servers, columns, text('byServer'))
}

export default {
  namesEveryRow: true,
  sketch: [
    {
      path: 'M20 82h6M32 52h6M46 70h6M58 88h6M66 38h6M84 62h6M100 76h6M108 44h6M126 58h6M140 24h6M152 66h6M170 42h6M188 18h6M204 48h6M220 22h6',
      colour: 3,
      width: 6,
    },
  ],

  figures({ links, downloads, servers }, { figure }) {
    const rates = servers.flatMap((server) => (server.bytes > 0 ? server.bitsPerSecond : [])).sort((a, b) => a - b)
    return [
      figure('links', links, 'number'),
      figure('downloads', downloads, 'number'),
      figure('fastest', rates.at(-1), 'rate'),
      figure('slowest', rates.at(0), 'rate'),
    ]
  },
  charts: (run, view) => [[sizeAgainstTime(run, view)], [byServer(run, view)]],
  moreTables: (run, view) => [serverTable(run, view)],

  table: ({ rows }, { words, column, table }) =>
    table(rows, [
      column('server', (row) => row.host),
      ...ifWhole<SurveyRow>(
        (row) => !row.problem,
        [
          column('size', (row) => row.bytes, 'bytes'),
          column('firstByte', (row) => row.firstByteSeconds, 'seconds'),
          column('responseTime', (row) => row.seconds, 'seconds'),
          column('throughput', (row) => row.bitsPerSecond, 'rate'),
        ],
      ),
      column('url', (row) => row.url),
      column('problem', (row) => row.problem && words.problem(row.problem)),
    ]),
} satisfies ExperimentView<SurveyData, Settings>
