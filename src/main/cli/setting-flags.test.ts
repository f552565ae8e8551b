import { Command } from 'commander'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { settingsOf, settingsUnder } from '#shared/settings/setting.ts'
import { validate } from '#shared/validate.ts'
import { collectArgument } from './arguments.ts'
import { addSettingFlags } from './setting-flags.ts'

const setting = settingsUnder('test')
const schema = z.object({
  perHost: setting(z.int().min(1).default(6), { kind: 'count', help: 'at once' }),
  cap: setting(z.number().min(1000).default(2e6), { kind: 'rate', help: 'cap', flag: '--max-rate <Mbit/s>' }),
  order: setting(z.enum(['up', 'down']).default('up'), { kind: 'one-of', help: 'order' }),
  fifo: setting(z.boolean().default(true), { kind: 'switch', help: 'reorder' }),
  loss: setting(z.number().optional(), { kind: 'chance', help: 'loss', absent: 'none' }),
  sites: setting(z.array(z.string()).default([]), { kind: 'own', help: 'site', flag: '--site <url>' }),
  hidden: setting(z.int().default(1), { kind: 'count' }),
})

function parse(args, shape: z.ZodRawShape = schema.shape) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} })
  const flags = addSettingFlags(command, settingsOf(shape as never), { sites: collectArgument })
  command.parse(args, { from: 'user' })
  return { command, ...flags }
}

test('the help gives each setting’s options and its default, in the flag’s unit', () => {
  expect(parse([]).command.options.map(({ flags, description }) => `${flags}: ${description}`)).toEqual([
    '--per-host <count>: at once (default: 6)',
    '--max-rate <Mbit/s>: cap (default: 2)',
    '--order <name>: order: up, down (default: up)',
    '--no-fifo: reorder',
    '--loss <chance>: loss (default: none)',
    '--site <url>: site',
  ])
})

test('only what was typed is given, under the schema’s keys and in its units', () => {
  expect(parse([]).typed()).toEqual({})
  const args = '--per-host 1,000 --max-rate 0.5 --order Down --no-fifo --loss 5% --site a --site b'.split(' ')
  expect(parse(args).typed()).toEqual({
    perHost: 1000,
    cap: 500_000,
    order: 'down',
    fifo: false,
    loss: 0.05,
    sites: ['a', 'b'],
  })
})

test('a refused value is named by its flag, and any other error passes', async () => {
  const { typed, rethrow } = parse(['--max-rate', '0'])
  const refused = Promise.resolve().then(() => validate(schema, typed()))
  await expect(refused.catch(rethrow)).rejects.toMatchObject({
    problem: { code: 'input-too-small', values: { field: '--max-rate', limit: 0.001 } },
  })
  expect(() => rethrow(new RangeError('other'))).toThrow(RangeError)
})

test('a mandatory flag must be typed', () => {
  const shape = { out: setting(z.string(), { kind: 'text', help: 'folder', mandatory: true }) }
  expect(() => parse([], shape)).toThrow("required option '--out <text>'")
  expect(parse(['--out', 'here'], shape).typed()).toEqual({ out: 'here' })
})
