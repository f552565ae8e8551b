import { race } from './race.ts'
import { aria2, curl, ours, wget2 } from './tools.ts'
import { withSmall } from './workloads.ts'

await withSmall((workload) =>
  race('SMALL, 20,000 × 20 KB, saved in memory', workload, [ours(), curl(), wget2(), aria2()]),
)
