import * as z from 'zod'
import { ProblemError } from '../problem.ts'
import { validate } from '../validate.ts'
import {
  type Scenario,
  type ScenarioInput,
  scenarioSchema,
  sideBySide,
  type Steering,
  steeringOf,
  steeringSchema,
} from './scenario.ts'

export const scenarioExtension = 'ringside'
export const maxScenarioBytes = 32_000_000

const format = 'ringside-scenario'
/** Version 2 adds `beside`. A file without it is written as version 1, which every release reads. */
const version = 2
const headerSchema = z.looseObject({ format: z.literal(format), version: z.int().min(1), seed: z.number() })

/** `beside` is a second algorithm, run on the same ring. */
export type SavedScenario = Scenario & { beside?: Steering }

/** Of one run, or of two on the same ring. */
export const savedOf = ([scenario, other]: Scenario[]): SavedScenario => ({
  ...scenario,
  beside: other && steeringOf(other),
})

/** JSON, with one setting or choice a line. */
function objectText({ choices = [], beside, ...settings }: Partial<SavedScenario>, indent = ''): string {
  const inner = `${indent}  `
  const lines = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`)
  const listed = choices.map((choice) => `${inner}  ${JSON.stringify(choice)}`)
  if (listed.length > 0) lines.push(`"choices": [\n${listed.join(',\n')}\n${inner}]`)
  if (beside) lines.push(`"beside": ${objectText(beside, inner)}`)
  return `{\n${lines.map((line) => inner + line).join(',\n')}\n${indent}}`
}

function validateSaved({ beside, ...input }: Record<string, unknown>): SavedScenario {
  const scenario = validate(scenarioSchema, input)
  if (beside === undefined) return scenario
  const other = validate(z.object({ beside: steeringSchema }), { beside })
  return savedOf(sideBySide(scenario, other.beside).map((run) => validate(scenarioSchema, run)))
}

/** The text of a `.ringside` file. */
export function writeScenario(input: ScenarioInput & { beside?: Steering }): string {
  const saved = validateSaved(input)
  const header = { format, version: saved.beside ? version : 1 }
  return `${objectText({ ...header, ...saved })}\n`
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new ProblemError('scenario-damaged', { detail: (error as Error).message })
  }
}

export function readScenario(text: string): SavedScenario {
  const content = parseJson(text)
  const found = (Object(content) as { version?: unknown }).version
  if (typeof found === 'number' && found > version)
    throw new ProblemError('scenario-too-new', { version: found, known: version })
  const { data, error } = headerSchema.safeParse(content)
  if (!data) throw new ProblemError('scenario-damaged', { detail: `"${String(error.issues[0].path[0] ?? 'format')}"` })
  const { format: _format, version: _version, ...scenario } = data
  return validateSaved(scenario)
}
