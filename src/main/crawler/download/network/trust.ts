import type { ConnectionOptions, SecureContext, TLSSocket } from 'node:tls'

const maxSessions = 1000

/** Opens checked TLS connections. Nothing is loaded before the first, since reading the authorities takes a while. */
export class Trust {
  private readonly extraAuthorities: string[]
  private readonly sessions = new Map<string, Buffer>()
  private context: SecureContext | undefined

  constructor(extraAuthorities: string[] = []) {
    this.extraAuthorities = extraAuthorities
  }

  connect(origin: string, options: ConnectionOptions): TLSSocket {
    const tls = process.getBuiltinModule('node:tls')
    this.context ??= tls.createSecureContext({
      ca: [
        ...new Set([...tls.getCACertificates('default'), ...tls.getCACertificates('system')]),
        ...this.extraAuthorities,
      ],
    })
    const socket = tls.connect({
      ...options,
      secureContext: this.context,
      session: this.sessions.get(origin),
      ALPNProtocols: ['http/1.1'],
    })
    return socket.on('session', (session: Buffer) => {
      if (this.sessions.size >= maxSessions) this.sessions.clear()
      if (socket.authorized) this.sessions.set(origin, session)
    })
  }
}
