import * as z from 'zod'
import { ProblemError } from '../problem.ts'
import { validate } from '../validate.ts'
import { type Scenario, type ScenarioInput, scenarioSchema } from './scenario.ts'

export const scenarioExtension = 'ringside'
export const maxScenarioBytes = 32_000_000

const format = 'ringside-scenario'
const version = 1
const headerSchema = z.looseObject({ format: z.literal(format), version: z.int().min(1), seed: z.number() })

/** The text of a `.ringside` file: JSON, with one setting or choice a line. */
export function writeScenario(input: ScenarioInput): string {
  const { choices, ...settings } = validate(scenarioSchema, input)
  const lines = Object.entries({ format, version, ...settings })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`)
  if (choices.length > 0)
    lines.push(`  "choices": [\n${choices.map((choice) => `    ${JSON.stringify(choice)}`).join(',\n')}\n  ]`)
  return `{\n${lines.join(',\n')}\n}\n`
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new ProblemError('scenario-damaged', { detail: (error as Error).message })
  }
}

export function readScenario(text: string): Scenario {
  const content = parseJson(text)
  const found = (Object(content) as { version?: unknown }).version
  if (typeof found === 'number' && found > version)
    throw new ProblemError('scenario-too-new', { version: found, known: version })
  const { data, error } = headerSchema.safeParse(content)
  if (!data) throw new ProblemError('scenario-damaged', { detail: `"${String(error.issues[0].path[0] ?? 'format')}"` })
  const { format: _format, version: _version, ...scenario } = data
  return validate(scenarioSchema, scenario)
}
