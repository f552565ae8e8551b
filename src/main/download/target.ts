import { unescape } from 'node:querystring'
import { maxLinkLength } from '#shared/crawler/list.ts'

/** The one spelling of a link: absolute, encoded once, without its fragment. Nothing if it cannot be downloaded. */
export function toLink(text: string, base?: string, maxLength = maxLinkLength): string | undefined {
  const href = URL.parse(text, base)?.href
  if (!href || !(href.startsWith('https:') || href.startsWith('http:'))) return undefined
  const fragment = href.indexOf('#')
  const link = fragment < 0 ? href : href.slice(0, fragment)
  return link.length <= maxLength ? link : undefined
}

export interface Target {
  /** Without credentials, so that it may be shown and stored. */
  url: string
  origin: string
  authorization?: string
}

export function basicAuthorization({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined
  return `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64')}`
}

/** Of a normalised link without credentials. */
export const originOf = (url: string): string => url.slice(0, url.indexOf('/', 8))

/** Name and port, as people know a host. */
export const hostOf = (origin: string): string => origin.slice(origin.indexOf('/') + 2)

/** Takes a normalised link apart, without the cost of parsing it unless it holds credentials. */
export function targetOf(link: string): Target {
  const origin = originOf(link)
  if (!origin.includes('@')) return { url: link, origin }
  const parsed = new URL(link)
  const authorization = basicAuthorization(parsed)
  parsed.username = parsed.password = ''
  return { url: parsed.href, origin: parsed.origin, authorization }
}

/** A copy to keep, because a slice keeps alive the whole text that it was cut from. */
export const detached = (text: string): string => Buffer.from(text).toString()
