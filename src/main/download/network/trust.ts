import type { ConnectionOptions, SecureContext, TLSSocket } from 'node:tls'

const maxSessions = 1000
/** By their extra authorities. */
const contexts = new Map<string, SecureContext>()

/** The first issuer of the right name is taken, so an expired copy, of which Windows keeps many, would fail a valid site. */
function isInDate(pem: string): boolean {
  try {
    const { validFromDate, validToDate } = new (process.getBuiltinModule('node:crypto').X509Certificate)(pem)
    return validFromDate.getTime() <= Date.now() && Date.now() <= validToDate.getTime()
  } catch {
    // TLS passes over what it cannot read too.
    return false
  }
}

/** Opens checked TLS connections. Nothing is loaded before the first, since reading the authorities takes a while. */
export class Trust {
  private readonly extraAuthorities: string[]
  private readonly sessions = new Map<string, Buffer>()
  private context: SecureContext | undefined

  constructor(extraAuthorities: string[] = []) {
    this.extraAuthorities = extraAuthorities
  }

  load(): SecureContext {
    const { extraAuthorities } = this
    this.context ??= contexts.get(extraAuthorities.join())
    if (this.context) return this.context
    const { createSecureContext, DEFAULT_CIPHERS, getCACertificates } = process.getBuiltinModule('node:tls')
    const listed = [...getCACertificates('default'), ...getCACertificates('system'), ...extraAuthorities]
    // Most are in both lists, with lines of different lengths.
    const ca = [...new Map(listed.map((pem) => [pem.replaceAll('\n', ''), pem])).values()].filter(isInDate)
    // AES-128 comes first, as in browsers: it costs both ends less.
    this.context = createSecureContext({ ca, ciphers: `TLS_AES_128_GCM_SHA256:${DEFAULT_CIPHERS}` })
    contexts.set(extraAuthorities.join(), this.context)
    return this.context
  }

  connect(origin: string, options: ConnectionOptions): TLSSocket {
    const socket = process.getBuiltinModule('node:tls').connect({
      ...options,
      secureContext: this.load(),
      session: this.sessions.get(origin),
      ALPNProtocols: ['http/1.1'],
    })
    return socket.on('session', (session: Buffer) => {
      if (this.sessions.size >= maxSessions) this.sessions.clear()
      if (socket.authorized) this.sessions.set(origin, session)
    })
  }
}
