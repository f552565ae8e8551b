import type { Scenario } from '#shared/election/scenario.ts'
import { Random } from '#shared/random.ts'
import { streams } from './chance.ts'

/** The ids and initiators that a scenario and a seed give. Processes count from 0. */
export class Ring {
  readonly ids: number[]
  readonly initiators: Uint8Array
  initiatorCount = 0
  private readonly scenario: Scenario
  private readonly random = new Random(0)

  constructor(scenario: Scenario) {
    this.scenario = scenario
    this.ids = new Array<number>(scenario.size).fill(0)
    this.initiators = new Uint8Array(scenario.size)
  }

  deal(seed: number): void {
    this.dealIds(seed)
    this.dealInitiators(seed)
  }

  private dealIds(seed: number): void {
    const { ids, random } = this
    const { ids: order, size, duplicateIds } = this.scenario
    if (typeof order !== 'string') return order.forEach((id, process) => (ids[process] = id))

    random.reseed(seed, streams.ids)
    const descending = order === 'descending'
    for (let process = 0; process < size; process++) ids[process] = descending ? size - process : process + 1
    if (order === 'random') random.shuffle(ids)
    if (order === 'sinalgo') for (let process = 0; process < size; process++) ids[process] += random.below(size) * size
    if (duplicateIds) {
      const smallest = ids.reduce((least, id) => Math.min(least, id))
      ids[(ids.indexOf(smallest) + 1 + random.below(size - 1)) % size] = smallest
    }
  }

  private dealInitiators(seed: number): void {
    const { initiators, random } = this
    const { initiators: wanted, size } = this.scenario
    if (wanted === 'all') {
      if (this.initiatorCount === 0) initiators.fill(1)
      this.initiatorCount = size
      return
    }

    random.reseed(seed, streams.initiators)
    initiators.fill(0)
    if (Array.isArray(wanted)) for (const position of wanted) initiators[position - 1] = 1
    else if (wanted !== 'random') random.shuffle(initiators.fill(1, 0, wanted.count))
    else
      while (!initiators.includes(1))
        for (let process = 0; process < size; process++) initiators[process] = random.below(2)
    this.initiatorCount = initiators.reduce((count, initiator) => count + initiator, 0)
  }
}
