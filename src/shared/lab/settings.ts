import * as z from 'zod'
import { linkSourceSchema } from '../crawler/list.ts'
import { fetchSettingsSchema } from '../crawler/settings.ts'
import { settingsUnder } from '../settings/setting.ts'
import type { FailureGroup } from './run.ts'
import { testbedProfile } from './testbed-profile.ts'

/** The default export of an experiment's `settings.ts`. */
export interface ExperimentSettings {
  /** Its number in the handout, which is also its place among the others. */
  question: number
  /** Its line in `ringside measure --help`. */
  about: string
  /** Its own settings, then `urlFields` or `listFields`. */
  schema: z.ZodObject & z.ZodType<RunSettings>
  /** The downloads that it is meant to provoke, which do not make its command exit with 1. */
  expects?: FailureGroup['status'][]
  /** It keeps no cap on a host, so it runs only on this machine and on hosts that the user operates. */
  needsOperator?: boolean
}

/** Describes a setting whose texts are under `settings` in its experiment's folder. */
export const setting = settingsUnder('.settings')
const common = settingsUnder('lab.fields')

export const duration = z.number().positive().max(86_400)
export const workerCount = z.int().min(1).max(4096)

const { connectSeconds, idleSeconds, userAgent } = fetchSettingsSchema.shape

const commonFields = {
  /** Used where the target is the testbed. */
  profile: testbedProfile.prefault({}),
  connectSeconds: common(connectSeconds, { kind: 'seconds', help: 'the time to connect', section: 'advanced' }),
  idleSeconds: common(idleSeconds, { kind: 'seconds', help: 'the longest silence of a server', section: 'advanced' }),
  userAgent: common(userAgent, {
    kind: 'text',
    flag: '--user-agent <name>',
    help: 'the User-Agent to send',
    section: 'advanced',
  }),
  caFile: common(z.string().min(1).max(4096).optional(), {
    kind: 'text',
    flag: '--ca-file <file>',
    help: 'further certificate authorities to trust, in PEM',
    section: 'advanced',
  }),
  operator: common(z.array(z.string().trim().max(300)).max(1000).default([]), {
    kind: 'own',
    flag: '--operator <name>',
    help: 'state that you operate this host, which lifts the limits on it',
  }),
}

/** For an experiment on one file. */
export const urlFields = {
  url: z.string().trim().max(8192).default('testbed'),
  /** Absent: one that suits the experiment. */
  testbedHost: common(z.int().min(1).max(256).optional(), {
    kind: 'count',
    flag: '--testbed-host <number>',
    help: 'which of the testbed’s hosts, from 1',
    section: 'target',
  }),
  ...commonFields,
}

/** For an experiment on a list. */
export const listFields = { list: linkSourceSchema.default({ kind: 'testbed' }), ...commonFields }

export type CommonSettings = z.output<z.ZodObject<typeof commonFields>>
export type UrlSettings = z.output<z.ZodObject<typeof urlFields>>
export type ListSettings = z.output<z.ZodObject<typeof listFields>>
export type RunSettings = UrlSettings | ListSettings
