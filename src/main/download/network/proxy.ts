import { isIP } from 'node:net'
import { ProblemError } from '#shared/problem.ts'
import type { NetworkSettings } from '../settings.ts'
import { bareName, inRanges, isLoopbackUrl } from './addresses.ts'

export const portOf = (url: URL): number => Number(url.port) || (url.protocol === 'https:' ? 443 : 80)

/** One entry of `no_proxy`: `*`, a domain with those under it, an address or a range, with or without a port. */
function exempts(entry: string, url: URL): boolean {
  const name = bareName(url)
  const range = /^(.+)\/(\d+)$/.exec(entry)
  if (range) {
    const isValid = isIP(range[1]) !== 0 && Number(range[2]) <= (isIP(range[1]) === 4 ? 32 : 128)
    return isValid && isIP(name) !== 0 && inRanges([entry])(name)
  }
  if (entry === '*' || entry === name) return true
  const [, domain, port] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry) ?? []
  return (!port || Number(port) === portOf(url)) && `.${url.hostname}`.endsWith(`.${domain}`)
}

function parseProxy(text: string): URL {
  const proxy = URL.parse(text.includes('://') ? text : `http://${text}`)
  if (proxy?.protocol !== 'http:' && proxy?.protocol !== 'https:') throw new ProblemError('proxy-unsupported')
  return proxy
}

/** The proxy through which to reach `url`: the environment's, as curl reads it, or else the system's. */
export async function findProxy(url: URL, settings: NetworkSettings): Promise<URL | undefined> {
  const { direct, systemProxy, environment = process.env } = settings
  if (direct || settings.directOrigins?.includes(url.origin)) return undefined
  const variable = (name: string): string => (environment[name] || environment[name.toUpperCase()] || '').trim()
  const exemptions =
    variable('no_proxy')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? []
  if (exemptions.some((entry) => exempts(entry, url))) return undefined

  const named = variable(`${url.protocol.slice(0, -1)}_proxy`) || variable('all_proxy')
  if (named) return parseProxy(named)
  if (!systemProxy || isLoopbackUrl(url)) return undefined

  const choices = (await systemProxy(url.href)).split(';').map((choice) => choice.trim().split(/\s+/))
  const [kind, address] = choices.find(([kind]) => !kind.startsWith('SOCKS')) ?? choices[0]
  if (!address) return undefined
  return parseProxy(`${kind === 'PROXY' ? 'http' : kind.toLowerCase()}://${address}`)
}
