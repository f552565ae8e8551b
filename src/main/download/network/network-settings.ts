import type { Surroundings } from '#main/jobs/job.ts'
import { readText } from '#main/storage/read-text.ts'
import type { FetchSettings } from '#shared/crawler/settings.ts'
import { ProblemError } from '#shared/problem.ts'
import type { NetworkSettings } from '../settings.ts'

async function readAuthorities(path: string): Promise<string[]> {
  const certificates = (await readText(path, 10_000_000)).match(
    /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g,
  )
  if (!certificates) throw new ProblemError('ca-file-invalid', { path })
  return certificates
}

export function limitsOf(settings: FetchSettings): NetworkSettings {
  const { userAgent, connectSeconds, idleSeconds, deadlineSeconds, maxBitsPerSecond } = settings
  return { userAgent, connectSeconds, idleSeconds, deadlineSeconds, maxBitsPerSecond }
}

export async function networkOf(
  settings: FetchSettings & { caFile?: string },
  { systemProxy }: Pick<Surroundings, 'systemProxy'>,
): Promise<NetworkSettings> {
  const { caFile } = settings
  const extraAuthorities = caFile ? await readAuthorities(caFile) : []
  return { ...limitsOf(settings), extraAuthorities, systemProxy }
}
