import { readText } from '#main/storage/read-text.ts'
import manifest from '#package.json' with { type: 'json' }
import { ProblemError } from '#shared/problem.ts'
import type { Lookup } from './network/name-service.ts'

export const defaultUserAgent = `Ringside/${manifest.version} (image crawler)`

/** `dial` is the start of a TCP connection. It is followed by `open` and then `close`, or else by `fail`. */
export type SocketEvent = 'dial' | 'open' | 'close' | 'fail'

/** Every connection is HTTP/1.1 and carries one request at a time, so that a download is a real socket. */
export interface NetworkSettings {
  userAgent?: string
  /** False opens a socket for each request. */
  keepAlive?: boolean
  /** For TCP and TLS together. */
  connectSeconds?: number
  /** The longest silence of a server. */
  idleSeconds?: number
  deadlineSeconds?: number
  /** The most that one read takes from a socket. */
  readBufferBytes?: number
  maxBitsPerSecond?: number
  /** Certificates, in PEM, to trust besides Node's and the system's. */
  extraAuthorities?: string[]
  /** Ignores every proxy, as the testbed needs. */
  direct?: boolean
  /** The same for these hosts alone. */
  directOrigins?: string[]
  /** Asked, as a PAC script is, where the environment names no proxy. */
  systemProxy?: (url: string) => Promise<string>
  environment?: Record<string, string | undefined>
  lookup?: Lookup
  isPrivateAddress?: (address: string) => boolean
  onSocket?: (event: SocketEvent, origin: string) => void
}

async function readAuthorities(path: string): Promise<string[]> {
  const certificates = (await readText(path, 10_000_000)).match(
    /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g,
  )
  if (!certificates) throw new ProblemError('ca-file-invalid', { path })
  return certificates
}

/** A job's settings, with this machine's certificates and proxy. */
export async function networkOf(
  { caFile, ...settings }: NetworkSettings & { caFile?: string },
  { systemProxy }: Pick<NetworkSettings, 'systemProxy'>,
): Promise<NetworkSettings> {
  return { ...settings, extraAuthorities: caFile ? await readAuthorities(caFile) : [], systemProxy }
}
