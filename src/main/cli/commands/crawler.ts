import { type Command, Option } from 'commander'
import { linkSourceOf } from '#shared/crawler/list.ts'
import { urlStatuses } from '#shared/crawler/results.ts'
import { type CrawlInput, crawlOptions, unattendedWaits } from '#shared/crawler/settings.ts'
import { collectArgument } from '../arguments.ts'
import type { Installation } from '../installation.ts'
import { addSettingFlags } from '../setting-flags.ts'
import { addProfileOptions, profileFrom } from './lab/profile-options.ts'

function addCrawl(program: Command, installation: Installation): void {
  const command = program
    .command('crawl')
    .description('download a list of links, or the images of a site; run it again to resume')
    .argument('[list]', 'a file of links (one a line, CSV or TSV), or "testbed"')
    .option('--column <name>', 'the column that holds the links, by header or number')
  const flags = addSettingFlags(command, crawlOptions, { sites: collectArgument })
  addProfileOptions(command)
    .option('--json', 'print one JSON object')
    .action(async (list: string | undefined, options) => {
      const typed: CrawlInput = flags.typed()
      const input: CrawlInput = {
        ...(!process.stderr.isTTY && unattendedWaits),
        ...typed,
        list: list === undefined ? undefined : linkSourceOf(list, options.column),
        profile: list === 'testbed' || typed.sites?.includes('testbed') ? await profileFrom(options) : undefined,
        keepRecord: false,
      }
      const { crawl } = await import('./crawler/crawl.ts')
      await crawl(installation, input, options).catch(flags.rethrow)
    })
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
