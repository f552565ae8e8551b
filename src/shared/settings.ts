import * as z from 'zod'
import { languages } from './language.ts'
import { defineCall } from './operations.ts'
import type { Problem } from './problem.ts'

export const settingsSchema = z.object({
  language: z.enum(['system', ...languages]).default('system'),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  rateUnit: z.enum(['Mbit/s', 'Mibit/s']).default('Mbit/s'),
})
export type Settings = z.output<typeof settingsSchema>

export interface StoredSettings {
  settings: Settings
  dataFolder: string
  /** Set where the file could not be read; it is then never written either. */
  problem?: Problem
}

export const readSettings = defineCall<StoredSettings>()('settings.read', z.object({}))
export const writeSettings = defineCall<void>()('settings.write', settingsSchema)
