import { type Command, InvalidArgumentError, Option } from 'commander'
import { urlStatuses } from '#shared/crawler/results.ts'
import { schedulerNames } from '#shared/crawler/settings.ts'
import { splitItems } from '#shared/split-items.ts'
import { collectArgument, numberArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import { addProfileOptions } from './lab/profile-options.ts'

/** Reads `5000`, `20k`, `1.5MB` or `2 Go`, in powers of 1,000. */
function sizeArgument(text: string): number {
  const [, digits, prefix] = /^([\d_]+(?:\.\d+)?)\s*([kmg]?)[bo]?$/.exec(text.trim().toLowerCase()) ?? []
  if (!digits) throw new InvalidArgumentError(`“${text}” is not a size such as 5000, 20KB or 1.5MB.`)
  return Math.round(numberArgument(digits) * 1000 ** (prefix ? 'kmg'.indexOf(prefix) + 1 : 0))
}

function addCrawl(program: Command, installation: Installation): void {
  const crawl = program
    .command('crawl')
    .description('download a list of links, or the images of a site; run it again to resume')
    .argument('[list]', 'a file of links (one a line, CSV or TSV), or "testbed"')
    .option('--column <name>', 'the column that holds the links, by header or number')
    .option('--site <url>', 'a page or sitemap to analyse for images, or "testbed"; may be repeated', collectArgument)
    .option('--depth <number>', 'how many links away from a site’s page to go (default: 0)', numberArgument)
    .option('--other-hosts', 'follow links to the pages of other hosts too')
    .option('--sitemaps', 'also read each site’s sitemaps')
    .option('--documents', 'also collect the ZIP and PDF files that pages link to')
    .option('--max-pages <number>', 'the most pages to analyse (default: 100000)', numberArgument)
    .option('--out <folder>', 'where to save the files and the record')
    .option('--discard', 'download without saving')
    .option('--retry-failed', 'also request again the links that failed')
    .option('--drop-pending', 'forget the pending links that another list left in the folder')
    .option('--types <list>', 'keep only these types, such as jpg,png', splitItems)
    .option('--min-size <size>', 'skip smaller files, such as 20KB', sizeArgument)
    .option('--max-size <size>', 'skip larger files (without it, a file fails past 500MB)', sizeArgument)
    .option('--workers <number>', 'downloads at once (default: 64)', numberArgument)
    .option('--analysers <number>', 'pages at once (default: 8)', numberArgument)
    .option('--per-host <number>', 'downloads at once from one host (default: 6)', numberArgument)
    .option('--scheduler <name>', `${schedulerNames.join(', ')} (default: adaptive)`)
    .option('--max-rate <Mbit/s>', 'cap the total bandwidth', numberArgument)
    .option('--retries <number>', 'further tries after a passing failure (default: 3)', numberArgument)
    .option('--deadline <seconds>', 'the longest that one download may take (default: 600)', numberArgument)
    .option('--connect-timeout <seconds>', 'the longest wait for a connection (default: 7.5)', numberArgument)
    .option('--read-timeout <seconds>', 'the longest silence of a server (default: 15)', numberArgument)
    .option('--user-agent <name>', 'the name given to servers and looked for in robots.txt')
    .option('--ca-file <file>', 'certificate authorities to trust besides the system’s, in PEM')
    .option('--queue <url>', 'have the workers of this Redis server download; see "ringside worker"')
    .option(
      '--queue-wait <seconds>',
      'the longest wait for workers or for the server (default: 30; none on a terminal)',
      numberArgument,
    )
    .addOption(new Option('--alone', 'resume without its queue a crawl that had one').conflicts('queue'))
  addProfileOptions(crawl)
    .option('--json', 'print one JSON object')
    .action(async (list, options) => (await import('./crawler/crawl.ts')).crawl(installation, list, options))
}

export function addCrawlerCommands(program: Command, installation: Installation): void {
  addCrawl(program, installation)
  program
    .command('results')
    .description('list each URL of a crawl with its outcome')
    .argument('<folder>', 'the crawl’s folder')
    .addOption(new Option('--status <status>', 'only these').choices(urlStatuses))
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--json', 'print one JSON object')
    .action(async (folder, options) => (await import('./crawler/results.ts')).results(folder, options))
}
