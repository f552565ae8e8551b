import { formatTable } from '#main/cli/output.ts'
import { withSmall } from '../crawler/workloads.ts'
import { runCluster } from './runs.ts'

const megabits = 80

await withSmall(async (workload) => {
  const seconds: number[] = []
  const sizes = [1, 4]
  for (const size of sizes) seconds.push((await runCluster(workload, size, ['--max-rate', `${megabits}`])).seconds)
  const rows = sizes.map((size, index) => [
    size,
    seconds[index].toFixed(2),
    ((workload.bytes * 8) / (size * megabits * 1e6)).toFixed(2),
    `${(seconds[0] / seconds[index]).toFixed(2)}×`,
  ])
  console.log(`SMALL, each worker capped at ${megabits} Mbit/s`)
  console.log(formatTable(['Workers', 'Seconds', 'The links’ bound', 'Speed'], rows))
})
