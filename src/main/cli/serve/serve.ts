import * as z from 'zod'
import { Host } from '#main/host/host.ts'
import { findDataFolder } from '#main/storage/data-folder.ts'
import { validate } from '#shared/validate.ts'
import type { Installation } from '../installation.ts'
import { printNote, printResult } from '../output.ts'
import { startServer } from './server.ts'

const optionsSchema = z.object({
  port: z.int().min(0).max(65_535).default(0),
  open: z.boolean(),
  json: z.boolean().optional(),
})

export async function serve(installation: Installation, given: unknown): Promise<void> {
  const options = validate(optionsSchema, given)
  const host = new Host({ ...installation, dataFolder: findDataFolder() })
  const { url } = await startServer(host, options.port)
  const stop = (): void => void host.close().then(() => process.exit())
  // Closing the terminal sends SIGHUP, on Windows too.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, stop)

  printResult({ url }, options, () => url)
  printNote('Ringside is running at this address. Press Ctrl-C to stop it.')
  if (options.open) {
    const { default: open } = await import('open')
    // Where no browser opens, the printed address is enough.
    await open(url).then(
      (browser) => browser.on('error', () => undefined),
      () => undefined,
    )
  }
}
