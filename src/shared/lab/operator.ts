/** A name as a URL has it (lower case, punycode, no final dot), from a name, a name and port, or a URL. */
function nameOf(text: string): string | undefined {
  return URL.parse(text.includes('://') ? text : `http://${text}`)?.hostname.replace(/\.$/, '')
}

/** Only these can mean nothing but this machine. `localhost.example.org` and `127.0.0.1.example.org` are not. */
export function isLoopbackName(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
}

/** Whether one of the typed names is this very host: no parent domain or wildcard counts. */
export function isOperated(hostname: string, operator: readonly string[]): boolean {
  const name = nameOf(hostname)
  return name !== undefined && operator.some((typed) => nameOf(typed.trim()) === name)
}

/** The name that must be typed before a peak test of this URL, if any. */
export function nameToState(url: string): string | undefined {
  const hostname = url.trim() === 'testbed' ? undefined : nameOf(url.trim())
  return hostname && !isLoopbackName(hostname) ? hostname : undefined
}
