import { BlockList, isIP } from 'node:net'

/** Takes ranges such as `10.0.0.0/8`, and also matches IPv4 addresses written as IPv6. */
export function inRanges(ranges: string[]): (address: string) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4')
  const list = new BlockList()
  for (const range of ranges) {
    const [network, prefix] = range.split('/')
    list.addSubnet(network, Number(prefix), familyOf(network))
  }
  return (address) => list.check(address, familyOf(address))
}

const loopback = ['127.0.0.0/8', '::1/128']
const privateV4 = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12'],
  ...['192.0.0.0/24', '192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
]
const privateV6 = ['::/96', '64:ff9b:1::/48', 'fc00::/7', 'fe80::/9', 'ff00::/8']
const throughNat64 = (range: string): string =>
  `64:ff9b::${range.replace(/\d+$/, (prefix) => String(Number(prefix) + 96))}`

export const isLoopbackAddress = inRanges(loopback)

/** Loopback, local networks, link-local (where clouds keep their metadata) and multicast. */
export const isPrivateAddress = inRanges([...privateV4, ...privateV6, ...privateV4.map(throughNat64)])

/** A URL's host name as sockets want it, without the brackets of IPv6. */
export const bareName = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '')

/** Judges by the URL alone, with no look-up. */
export function isLoopbackUrl(url: URL): boolean {
  const name = bareName(url)
  return isIP(name) ? isLoopbackAddress(name) : name === 'localhost'
}
