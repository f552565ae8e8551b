import { type Problem, type ProblemCode, ProblemError } from '#shared/problem.ts'
import { isLoopbackAddress, isPrivateAddress } from './network/addresses.ts'

const causes: [RegExp, ProblemCode][] = [
  [/^(EMFILE|ENFILE|EADDRNOTAVAIL|EADDRINUSE|ENOBUFS|ENOMEM)$/, 'local-limit'],
  [/^ECONNREFUSED$/, 'connection-refused'],
  [/^ETIMEDOUT$/, 'connect-timeout'],
  [/^(EHOSTUNREACH|ENETUNREACH|EHOSTDOWN|ENETDOWN)$/, 'host-unreachable'],
  [/^(ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH)|Invalid EOF state/, 'connection-reset'],
  [/^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/, 'certificate-chain'],
  [/SELF_SIGNED/, 'certificate-self-signed'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'certificate-dates'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, 'certificate-name'],
  [/^(ERR_SSL|ERR_TLS|EPROTO$)|CERT|^INVALID_(CA|PURPOSE)$/, 'tls-failed'],
  [/^(HPE_|UND_ERR_HEADERS_OVERFLOW|Response does not match)/, 'bad-response'],
]

/** The system's code for an error, or else its message. */
export function detailOf(error: unknown): string {
  const { code, message } = Object(error) as NodeJS.ErrnoException
  return String(code ?? message)
}

const errorsIn = (error: unknown): unknown[] =>
  error instanceof AggregateError ? (error.errors as unknown[]) : [error]

/** How macOS fails a connection to the local network while it asks the user's permission, and if that is denied. */
export function isLocalNetworkBlock(error: unknown, platform = process.platform): boolean {
  return errorsIn(error).some((each) => {
    const { code, address = '' } = Object(each) as { code?: string; address?: string }
    return platform === 'darwin' && code === 'EHOSTUNREACH' && isPrivateAddress(address) && !isLoopbackAddress(address)
  })
}

/** Names what went wrong in an exchange with `host`. */
export function causeOf(error: unknown, host: string): Problem {
  if (error instanceof ProblemError) return error.problem
  if (isLocalNetworkBlock(error)) return { code: 'local-network-blocked', values: { host } }
  let details = errorsIn(error).map(detailOf)
  // Beside another failure, this one only says that the machine has no IPv6.
  if (new Set(details).size > 1) details = details.filter((detail) => detail !== 'EADDRNOTAVAIL')
  for (const [pattern, code] of causes) {
    const detail = details.find((candidate) => pattern.test(candidate))
    if (detail) return { code, values: { host, detail } }
  }
  return { code: 'network-error', values: { host, detail: details[0] } }
}

export const isRefusal = (status: number | undefined): boolean => status === 429 || status === 503

export function causeOfStatus(status: number): Problem {
  const values = { status }
  if (status === 404 || status === 410) return { code: 'http-not-found', values }
  if (status === 401 || status === 403 || status === 451) return { code: 'http-forbidden', values }
  if (status === 407) return { code: 'proxy-login' }
  if (isRefusal(status)) return { code: 'http-refused', values }
  return { code: status >= 500 || status === 408 ? 'http-server-error' : 'http-status', values }
}
