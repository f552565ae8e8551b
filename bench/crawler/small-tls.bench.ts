import { race } from './race.ts'
import { aria2, curl, ours, wget2 } from './tools.ts'
import { withSmall } from './workloads.ts'

await withSmall((workload) => race('SMALL over TLS, saved in memory', workload, [ours(), curl(), wget2(), aria2()]), {
  tls: true,
})
