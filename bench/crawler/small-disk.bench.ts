import { homedir } from 'node:os'
import { race } from './race.ts'
import { aria2, curl, ours, wget2 } from './tools.ts'
import { withSmall } from './workloads.ts'

// Many systems keep their temporary folder in memory, and none the home folder.
await withSmall((workload) => race('SMALL, saved on disk', workload, [ours(), curl(), wget2(), aria2()], homedir()))
