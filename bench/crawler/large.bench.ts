import { race } from './race.ts'
import { aria2, curl, ours, wget2 } from './tools.ts'
import { withLarge } from './workloads.ts'

await withLarge((workload) =>
  race('LARGE, 400 files of 1–40 MB, saved in memory', workload, [ours(), curl(), wget2(), aria2()]),
)
