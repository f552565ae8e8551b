import { isIP } from 'node:net'
import { bareName, inRanges, isLoopbackAddress, isPrivateAddress } from '#main/download/network/addresses.ts'
import { NameService } from '#main/download/network/name-service.ts'
import type { NetworkSettings } from '#main/download/settings.ts'

/** Loopback, and link-local, where clouds keep a machine's own metadata. */
const isThisMachine = inRanges(['0.0.0.0/8', '127.0.0.0/8', '169.254.0.0/16', '::/127', 'fe80::/10'])

export interface Reach extends Pick<NetworkSettings, 'lookup'> {
  isPublicOnly(origin: string): boolean
}

/**
 * A job may lead no closer to this machine than the queue that it came from: one from the Internet reaches no private
 * address, and one from the local network none of this machine's own.
 */
export function reachOf(
  { remoteAddress = '', localAddress }: { remoteAddress?: string; localAddress?: string },
  resolve: Required<Reach>['lookup'] = new NameService().lookup,
): Reach {
  if (remoteAddress === localAddress || isLoopbackAddress(remoteAddress)) return { isPublicOnly: () => false }
  if (!isPrivateAddress(remoteAddress)) return { isPublicOnly: () => true }
  return {
    isPublicOnly(origin) {
      const name = bareName(new URL(origin))
      return isIP(name) ? isThisMachine(name) : name === 'localhost'
    },
    async lookup(name, signal) {
      const addresses = await resolve(name, signal)
      const isOwn = name !== 'localhost' && addresses.some(({ address }) => isThisMachine(address))
      if (isOwn) throw Object.assign(new Error(name), { code: 'ENOTFOUND' })
      return addresses
    },
  }
}
