import * as z from 'zod'
import { reject } from '../validate.ts'
import { algorithmChoiceSchema } from './algorithm-choice.ts'

export const idOrders = ['random', 'ascending', 'descending', 'sinalgo'] as const
export type IdOrder = (typeof idOrders)[number]

export const modes = ['async', 'sync'] as const

/** Each takes one unit of time on average, but for the slow link. */
export const delayModels = ['uniform', 'constant', 'exponential', 'slow-link'] as const

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000)

/** Positions count from 1, and position i sends to i + 1, on its right. */
const position = z.int().min(1)
const probability = z.number().min(0).max(1)
/** What `node.random` answers during the step, in order. Further draws come from the seed. */
const draws = z.array(z.int().min(1)).optional()

export const choiceSchema = z.union([
  /** Lets that many steps happen by themselves. */
  z.strictObject({ run: z.int().min(1) }),
  z.strictObject({ start: position, draws }),
  z.strictObject({
    /** The receiver. */
    deliver: position,
    /** The side that it arrives from: left unless set. */
    from: z.enum(['left', 'right']).optional(),
    /** Its rank in the channel, 0 (the default) being the oldest. */
    index: z.int().min(0).optional(),
    /** In place of `index`: the oldest message of the channel that equals this one. */
    message: z.unknown().optional(),
    draws,
  }),
])
export type Choice = z.output<typeof choiceSchema>

/** How the network behaves. Scenarios and sweeps share these fields. */
export const modelFields = {
  /** In sync mode every message takes exactly one round, whatever `delay` says. */
  mode: z.enum(modes).default('async'),
  delay: z.enum(delayModels).default('uniform'),
  /** With `slow-link` delays: the link between this position and the next, and how many times slower it is. */
  slowLink: position.default(1),
  slowFactor: z.int().min(2).max(100).default(10),
  /** Initiators start at random times from 0 to this, or when a message reaches them. */
  stagger: z.number().min(0).max(1000).default(0),
  fifo: z.boolean().default(true),
  loss: probability.default(0),
  duplication: probability.default(0),
  /** From that time on, the process neither starts nor handles a message. */
  crash: z.strictObject({ position, time: z.number().min(0) }).optional(),
  /** Allows repeats in typed ids; with generated ids, gives the smallest to a second process. */
  duplicateIds: z.boolean().default(false),
  /** The most steps that a run may take. By default, far more than a correct algorithm needs. */
  budget: z.int().min(1).optional(),
}

export const seedSchema = z.int().min(0).default(randomSeed)
export const tagsSchema = z.int().min(1).max(1e9)

const fields = z.strictObject({
  algorithm: algorithmChoiceSchema,
  /** Typed ids set the size. */
  size: z.int().default(8),
  ids: z.union([z.enum(idOrders), z.array(z.int())]).default('random'),
  initiators: z
    .union([z.enum(['all', 'random']), z.array(position), z.strictObject({ count: z.int().min(0) })])
    .default('all'),
  /** The range of `node.tags`: the size unless set. */
  tags: tagsSchema.optional(),
  seed: seedSchema,
  ...modelFields,
  /** The first steps, chosen by hand. The run then carries on by itself. */
  choices: z.array(choiceSchema).max(1_000_000).default([]),
  /** What `node.random` answers during `init`, in ring order. */
  initDraws: draws,
  /** The choices from this index on bring the ring back to where it was, and repeat for ever. */
  loopFrom: z.int().min(0).optional(),
})

export type Scenario = z.output<typeof fields>
export type Model = Pick<Scenario, keyof typeof modelFields>
export type ScenarioInput = z.input<typeof fields>

/** What two runs side by side do not share: the algorithm, and the steps chosen by hand. */
export const steeringSchema = fields.pick({ algorithm: true, choices: true, initDraws: true, loopFrom: true })
export type Steering = z.output<typeof steeringSchema>

export const steeringOf = ({ algorithm, choices, initDraws, loopFrom }: Steering): Steering => ({
  algorithm,
  choices,
  initDraws,
  loopFrom,
})

/** A scenario, then the same ring under `other`, if there is one. */
export const sideBySide = (scenario: Scenario, other?: Steering): Scenario[] =>
  other ? [scenario, { ...scenario, ...steeringOf(other) }] : [scenario]

function firstRepeat(values: number[]): number | undefined {
  const seen = new Set<number>()
  return values.find((value) => seen.size === seen.add(value).size)
}

function check(scenario: Scenario, context: z.RefinementCtx): void {
  const { size, ids, initiators, crash, loopFrom } = scenario
  if (size < 2) return reject(context, 'ring-too-small', { size }, Array.isArray(ids) ? 'ids' : 'size')

  const repeated = Array.isArray(ids) && !scenario.duplicateIds ? firstRepeat(ids) : undefined
  if (repeated !== undefined) reject(context, 'ids-repeated', { id: String(repeated) }, 'ids')

  const checkPosition = (field: string, at: number): void => {
    if (at > size) reject(context, 'position-outside-ring', { field, position: at, size }, field)
  }
  if (typeof initiators === 'object') {
    const count = Array.isArray(initiators) ? initiators.length : initiators.count
    if (count === 0) reject(context, 'no-initiator', undefined, 'initiators')
    if (Array.isArray(initiators)) initiators.forEach((at) => checkPosition('initiators', at))
    else if (count > size) reject(context, 'too-many-initiators', { count, size }, 'initiators')
  }
  if (crash) checkPosition('crash', crash.position)
  if (scenario.mode === 'async' && scenario.delay === 'slow-link') checkPosition('slowLink', scenario.slowLink)
  if (loopFrom !== undefined && loopFrom >= scenario.choices.length) reject(context, 'loop-not-closed')
}

/** The one input of the form, the command and the `.ringside` file. */
export const scenarioSchema = fields.transform((given, context): Scenario => {
  const scenario = Array.isArray(given.ids) ? { ...given, size: given.ids.length } : given
  check(scenario, context)
  return scenario
})
