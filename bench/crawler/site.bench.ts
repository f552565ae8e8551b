import { race } from './race.ts'
import { crawlee, ours, scrapy, wget2 } from './tools.ts'
import { withSite } from './workloads.ts'

const tools = [ours(), wget2('--recursive', '--level=4'), scrapy, crawlee]
await withSite((workload) => race('SITE, 1,000 pages and 10,000 images', workload, tools))
