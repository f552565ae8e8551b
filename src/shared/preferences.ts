import * as z from 'zod'
import { defineKept } from './kept.ts'
import { languages } from './language.ts'

export const settingsSchema = z.object({
  language: z.enum(['system', ...languages]).default('system'),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  rateUnit: z.enum(['Mbit/s', 'Mibit/s']).default('Mbit/s'),
})
export type Settings = z.output<typeof settingsSchema>

export const keptSettings = defineKept('settings.settings', settingsSchema)
