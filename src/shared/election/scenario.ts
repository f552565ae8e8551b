import * as z from 'zod'
import { settingsOf, settingsUnder } from '../settings/setting.ts'
import { reject } from '../validate.ts'
import { algorithmChoiceSchema } from './algorithm-choice.ts'

export const leastSize = 2

export const idOrders = ['random', 'ascending', 'descending', 'sinalgo'] as const
export type IdOrder = (typeof idOrders)[number]

export const initiatorWords = ['all', 'random'] as const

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

const setting = settingsUnder('election.settings')

const hasSlowLink = ({ mode, delay }: Record<string, unknown>): boolean => mode === 'async' && delay === 'slow-link'

const crashPosition = setting(position, { kind: 'count' })
const crashTime = setting(z.number().min(0), { kind: 'number' })
const initiatorCount = setting(z.int().min(0), {
  kind: 'count',
  flag: '--initiator-count <count>',
  help: 'this many initiators, placed at random',
})

/** How the network behaves. Scenarios and sweeps share these fields. */
export const modelFields = {
  mode: setting(z.enum(['async', 'sync']).default('async'), {
    kind: 'one-of',
    section: 'timing',
    help: 'whether messages take their time, or exactly one round',
  }),
  delay: setting(z.enum(delayModels).default('uniform'), {
    kind: 'one-of',
    section: 'timing',
    when: ({ mode }) => mode === 'async',
    help: 'how long messages take',
  }),
  slowLink: setting(position.default(1), {
    kind: 'count',
    section: 'timing',
    when: hasSlowLink,
    flag: '--slow-link <position>',
    help: 'make the link from this position to the next slow',
  }),
  slowFactor: setting(z.int().min(2).max(100).default(10), {
    kind: 'count',
    section: 'timing',
    when: hasSlowLink,
    flag: '--slow-factor <times>',
    help: 'how many times slower that link is',
  }),
  /** A message that reaches an initiator starts it earlier. */
  stagger: setting(z.number().min(0).max(1000).default(0), {
    kind: 'number',
    section: 'timing',
    flag: '--stagger <time>',
    help: 'start initiators at random times up to this one',
  }),
  fifo: setting(z.boolean().default(true), {
    kind: 'switch',
    section: 'faults',
    help: 'let messages overtake each other',
  }),
  loss: setting(probability.default(0), {
    kind: 'chance',
    section: 'faults',
    help: 'the chance that a message is lost, such as 0.05 or 5%',
  }),
  duplication: setting(probability.default(0), {
    kind: 'chance',
    section: 'faults',
    help: 'the chance that a message is delivered twice',
  }),
  /** From that time on, the process neither starts nor handles a message. */
  crash: setting(z.strictObject({ position: crashPosition, time: crashTime }).optional(), {
    kind: 'own',
    section: 'faults',
    flag: '--crash <position@time>',
    help: 'stop that process at that time',
  }),
  duplicateIds: setting(z.boolean().default(false), {
    kind: 'switch',
    section: 'faults',
    help: 'allow repeats in typed ids, or repeat the smallest generated one',
  }),
  budget: setting(z.int().min(1).optional(), {
    kind: 'count',
    section: 'timing',
    flag: '--budget <steps>',
    help: 'stop a run after this many steps',
    absent: 'far more than a correct algorithm needs',
  }),
}

export const seedSchema = setting(z.int().min(0).default(randomSeed), {
  kind: 'count',
  flag: '--seed <seed>',
  help: 'the same seed gives the same result',
  absent: 'a new one',
})
export const tagsSchema = z.int().min(1).max(1e9)

const ringFields = {
  /** Typed ids set the size. */
  size: setting(z.int().default(8), { kind: 'count', flag: '--size <processes>', help: 'the size of the ring' }),
  ids: setting(z.union([z.enum(idOrders), z.array(z.int())]).default('random'), {
    kind: 'own',
    flag: '--ids <ids>',
    help: `${idOrders.join(', ')}, or a list: 3,1,2`,
  }),
  initiators: setting(
    z.union([z.enum(initiatorWords), z.array(position), z.strictObject({ count: initiatorCount })]).default('all'),
    {
      kind: 'own',
      flag: '--initiators <positions>',
      help: `${initiatorWords.join(', ')}, or a list of positions: 1,3`,
    },
  ),
  tags: setting(tagsSchema.optional(), {
    kind: 'count',
    flag: '--tags <range>',
    help: 'an algorithm that draws tags takes them from 1 to this',
    absent: 'the size',
  }),
}

/** A part of a setting goes by its path, as it does in errors. */
export const modelParts = settingsOf({ 'crash.position': crashPosition, 'crash.time': crashTime })
export const modelSettings = settingsOf(modelFields)
export const scenarioSettings = [
  ...settingsOf({ ...ringFields, 'initiators.count': initiatorCount, ...modelFields, seed: seedSchema }),
  ...modelParts,
]

const fields = z.strictObject({
  algorithm: algorithmChoiceSchema,
  ...ringFields,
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
  if (size < leastSize) return reject(context, 'ring-too-small', { size }, Array.isArray(ids) ? 'ids' : 'size')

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
  if (hasSlowLink(scenario)) checkPosition('slowLink', scenario.slowLink)
  if (loopFrom !== undefined && loopFrom >= scenario.choices.length) reject(context, 'loop-not-closed')
}

/** The one input of the form, the command and the `.ringside` file. */
export const scenarioSchema = fields.transform((given, context): Scenario => {
  const scenario = Array.isArray(given.ids) ? { ...given, size: given.ids.length } : given
  check(scenario, context)
  return scenario
})
