import { formatTable } from '#main/cli/output.ts'
import { withLarge, withSite, withSmall, type Workload } from '../crawler/workloads.ts'
import { median } from '../measure.ts'
import { runCluster, runLocal } from './runs.ts'

async function compare(name: string, workload: Workload): Promise<string[]> {
  const local: number[] = []
  const queued: number[] = []
  for (let round = 0; round < 3; round++) {
    local.push((await runLocal(workload)).seconds)
    queued.push((await runCluster(workload, 1)).seconds)
  }
  return [name, median(local).toFixed(2), median(queued).toFixed(2), `${(median(local) / median(queued)).toFixed(2)}×`]
}

const rows = [
  await withSmall((workload) => compare('SMALL', workload)),
  await withLarge((workload) => compare('LARGE', workload)),
  await withSite((workload) => compare('SITE', workload)),
]
console.log('One uncapped worker beside a local crawl, all on this machine')
console.log(formatTable(['Workload', 'Local, seconds', 'One worker, seconds', 'Speed'], rows))
