import * as z from 'zod'
import { reject } from '../validate.ts'

/** Nothing where a password could hide in another part of the address, and so be shown or kept. */
function parse(text: string): URL | undefined {
  const url = /\s/.test(text) ? undefined : URL.parse(text)
  const isRedis = url && /^rediss?:$/.test(url.protocol) && url.hostname && /^(\/\d{0,4})?$/.test(url.pathname)
  return isRedis && !url.search && !url.hash ? url : undefined
}

/** `redis://[[user]:password@]host[:port][/database]`, or `rediss://` for TLS. */
export const queueAddress = z
  .string()
  .trim()
  .max(2048)
  .superRefine((text, context) => {
    if (!parse(text)) reject(context, 'queue-address-invalid')
  })

/** The address as it may be shown. */
export function queueLabel(address: string): string {
  const url = parse(address.trim())
  return url ? `${url.protocol}//${url.host}${url.pathname}` : ''
}

/** The address without its password, and that password. */
export function splitPassword(address: string): { queue: string; password: string } {
  const url = parse(address.trim())
  if (!url?.password) return { queue: address, password: '' }
  const password = new URLSearchParams(`p=${url.password.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? ''
  url.password = ''
  return { queue: url.href, password }
}

export function withPassword(address: string, password: string): string {
  const url = parse(address.trim())
  if (!url || !password) return address
  // Nothing is left that a shell would read.
  url.password = encodeURIComponent(password).replace(/[!'()*~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)
  return url.href
}

/** The address that a worker must be given, with a word standing for the password where there is one. */
export function joinAddress(address: string, hasPassword: boolean, word = 'PASSWORD'): string {
  const { queue, password } = splitPassword(address.trim())
  return hasPassword || password ? withPassword(queue, word) : queue
}
